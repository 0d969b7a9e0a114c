// Why the server is not getting what this page sends, where the player can do something about it.

import { cookie } from "../lib/cookies.js";
import { _ } from "../lib/i18n.js";

const TIMEOUT_MS = 5000;
/** The site itself never gives these for the address that is tried. */
const PROXY_STATUSES = [401, 403, 407, 511];

export const OBSTACLES = {
  cookies: _("This browser blocks cookies. Allow them for this site, and then reload the page."),
  proxy: _("Your network needs you to sign in again. Reload the page to do that."),
};

/** Of a reply that sets the CSRF cookie, as every table does. */
export const refusedCookies = () => !cookie("csrftoken");

/** Resolves to a key of OBSTACLES, or to null if the site is fine or out of reach. */
export async function findObstacle() {
  if (!navigator.onLine) return null;
  try {
    const options = { redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) };
    const reply = await fetch("/offline/standing/", options);
    if (reply.type === "opaqueredirect" || PROXY_STATUSES.includes(reply.status)) return "proxy";
    if (!reply.ok) return null;
    if (reply.headers.get("Content-Type") !== "application/json") return "proxy";
    return refusedCookies() ? "cookies" : null;
  } catch {
    return null;
  }
}

/** The name of the server's secret key, or undefined if no answer came. */
export const currentSeries = () =>
  fetch("/offline/standing/", { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((reply) => reply.json())
    .then(({ series }) => series)
    .catch(() => undefined);
