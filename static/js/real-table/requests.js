// Posts to the server. Each resolves to its reply, or to { error, canRetry } in the player's words.

import { csrfHeader } from "../lib/cookies.js";
import { _, languageHeader, sentences } from "../lib/i18n.js";
import { findObstacle, OBSTACLES } from "../sync/connection.js";

const TIMEOUT_MS = 35_000;

export async function post(address, values) {
  let status = 0;
  try {
    const headers = { ...csrfHeader(), ...languageHeader() };
    const options = { method: "POST", headers, body: new URLSearchParams(values) };
    const reply = await fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    status = reply.status;
    if (status === 200 || status === 400) return await reply.json();
  } catch {
    // No answer came, or it was not ours.
  }
  const causes = {
    429: _("That is too many in a short time."),
    503: _("The coach is not ready yet."),
  };
  // The check also renews the cookie that a post needs.
  const cause = causes[status] ?? OBSTACLES[await findObstacle()] ?? _("No connection.");
  return { error: sentences(cause, _("Your table is kept.")), canRetry: true };
}
