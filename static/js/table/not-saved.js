// The notices that say what did not reach the server, and what the player can do.

import { faceUp, isOrderFree, PLACES } from "../cards/position.js";
import { carry } from "../lib/carried-notice.js";
import { $, aria } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { askToKeepStorage } from "../lib/storage.js";
import { findObstacle, OBSTACLES, refusedCookies } from "../sync/connection.js";
import { hasRoom } from "../sync/offline-store.js";
import { moveOn } from "./address.js";
import { offlineOffer } from "./offline-offer.js";
import { dismiss, isShowing, isSignedIn, notify } from "./ui/notices.js";

/** One lost request is no dropout. */
const DROPOUT_MS = 1000;
const HELD_UP = _("This game needs the network to go on. It can wait for you.");
const UNKNOWN = _("The site does not recognise this game now. This page will keep trying.");
const RELOAD = { label: _("Reload"), act: () => location.reload() };

/** Finish wins too, unless a move made since it was offered may have put a card out of reach. */
const isWon = ({ table, waiting }) =>
  table.won || (waiting.at(-1) === "finish" && (isOrderFree(table) || waiting.length === 1));

/** It waits for a card's face, or for the server's Finish. */
const isHeldUp = ({ table, playable }) =>
  !playable || PLACES.some((place) => faceUp(table, place).some((id) => !table.faces[id]));

/** Gives { text, offer }, or null if the "Not saved yet" mark says enough. */
function explain(game, { obstacle, status, isDropout }) {
  const won = isWon(game) && _("You won!");
  const kept = hasRoom()
    ? _("This browser keeps your moves.")
    : _("Keep this page open, or you will lose your moves.");
  const say = (...each) => sentences(won, ...each);
  if (obstacle === "cookies") {
    return { text: say(_("Nothing can be saved."), OBSTACLES.cookies), offer: RELOAD };
  }
  if (obstacle === "proxy") {
    return hasRoom()
      ? { text: say(OBSTACLES.proxy, _("No move will be lost.")), offer: RELOAD }
      : { text: say(_("Your network needs you to sign in. Use another tab."), kept) };
  }
  if (status === 404) return { text: say(UNKNOWN, kept) };
  if (!isDropout) return null;
  const offer = offlineOffer(game);
  if (won) return { text: say(_("The game will be saved when the network is back."), kept), offer };
  return offer && isHeldUp(game) ? { text: HELD_UP, offer } : null;
}

export function explainNotSaved(game, say) {
  const opened = Date.now();
  /** What is known while requests fail: { since, status, isDropout, obstacle, isChecking }. */
  let trouble = refusedCookies() ? { obstacle: "cookies" } : null;
  /** Each thing is said once, so a notice that the player closed stays closed. */
  let said = "";

  function update() {
    const { text = "", offer } = (trouble && explain(game, trouble)) ?? {};
    if (text === said) return;
    if (isShowing(said)) dismiss();
    said = text;
    if (!text) return;
    notify(text, { stays: true, outlastsMoves: true, offer });
    say(text);
    if (!game.settled) askToKeepStorage();
  }

  async function check(known) {
    if (known.isChecking) return;
    known.isChecking = true;
    Object.assign(known, { obstacle: await findObstacle(), isChecking: false });
    update();
  }

  game.addEventListener("failed", ({ detail: { request, status } }) => {
    trouble ??= {};
    if (request.name === "moves") {
      // From the move, since a server that hangs has kept the player waiting before it fails.
      trouble.since ??= Math.max(game.backend.actions[0]?.at ?? Date.now(), opened);
      Object.assign(trouble, { status, isDropout: Date.now() - trouble.since > DROPOUT_MS });
    } else if (request.name !== "table") said = "";
    update();
    check(trouble);
  });
  game.addEventListener("played", () => {
    game.backend.noteWin(isWon(game));
    update();
  });
  game.addEventListener("answered", () => {
    trouble = null;
    update();
  });
  game.backend.noteWin(isWon(game));
  update();
}

/** Tell the player when a request fails, or the game can no longer be played here. */
export function explainFailures(game, tell) {
  game.addEventListener("failed", ({ detail: { request, status } }) => {
    aria($("hint"), "busy", null);
    if (game.stuck && request.values?.pay === "nothing") return;
    const { name } = request;
    const failed = (cause, options) =>
      tell(
        sentences(cause, name === "hint" && _("It cost nothing."), _("Try again in a moment.")),
        options,
      );
    if (status === 429) failed(_("That is too many in a short time."));
    else if (name === "hint" && status === 503) failed(_("No hint is ready yet."));
    else if (name === "hint" || name === "new-deal") {
      failed(_("No connection."), { offer: offlineOffer(game) });
    }
  });

  game.addEventListener("dropped", () => {
    // Said after the table has caught up, which would take the notice away.
    const text = _(
      "Moves from another tab could not be saved, because the game had already gone on.",
    );
    game.addEventListener("answered", () => tell(text, { stays: true }), { once: true });
  });

  game.addEventListener("lost", () => {
    const text = isSignedIn()
      ? _("You are no longer signed in here. Sign in to continue your games.")
      : _("The site does not recognise the game that you were playing.");
    const kept = !game.settled && _("This browser keeps your last moves, and will try again.");
    carry(sentences(text, kept), { toGuests: true });
    moveOn();
  });
}
