// The notice that says why moves are not being saved, and what the player can do.

import { findObstacle, OBSTACLES, refusedCookies } from "../connection.js";
import { hasRoom } from "../offline/shelf.js";
import { askToKeepStorage } from "../storage.js";
import { dismiss, isShowing, notify } from "./notices.js";
import { faceUp, PLACES } from "./position.js";
import { offlineOffer } from "./way-out.js";

/** One lost request is no dropout. */
const DROPOUT_MS = 1000;
const HELD_UP = "No connection, so this game is held up. It can wait for you, paused.";
const UNKNOWN = "The site does not recognise this game just now.";
const RELOAD = { label: "Reload", act: () => location.reload() };

/** Finish wins too, except that in Draw 3 a move made since it was offered may have spoilt it. */
const isWon = ({ table, waiting, draw }) =>
  table.won || (waiting.at(-1) === "finish" && (draw === 1 || waiting.length === 1));

/** It waits for a card's face, or for the server's Finish. */
const isHeldUp = ({ table, playable }) =>
  !playable || PLACES.some((place) => faceUp(table, place).some((id) => !table.faces[id]));

/** Gives { text, offer }, or null if the "Not saved yet" mark says enough. */
function explain(game, { obstacle, status, isDropout }) {
  const won = isWon(game) ? "You won! " : "";
  const what = won ? "the win" : "your moves";
  const kept = hasRoom()
    ? `This browser keeps ${what}.`
    : `Keep this page open, or you will lose ${what}.`;
  if (obstacle === "cookies") {
    return { text: `${won}Nothing can be saved. ${OBSTACLES.cookies}`, offer: RELOAD };
  }
  if (obstacle === "proxy") {
    return hasRoom()
      ? { text: `${won}${OBSTACLES.proxy} No move will be lost.`, offer: RELOAD }
      : { text: `${won}Your network or proxy needs you to sign in. Use another tab. ${kept}` };
  }
  if (status === 404) return { text: `${won}${UNKNOWN} This page will keep trying. ${kept}` };
  if (!isDropout) return null;
  const offer = offlineOffer(game);
  if (won)
    return { text: `${won}The game will be saved when the site can be reached. ${kept}`, offer };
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

  game.addEventListener("failed", ({ detail: { errand, status } }) => {
    trouble ??= {};
    if (errand.name === "moves") {
      // From the move, since a server that hangs has kept the player waiting before it fails.
      trouble.since ??= Math.max(game.referee.actions[0]?.at ?? Date.now(), opened);
      Object.assign(trouble, { status, isDropout: Date.now() - trouble.since > DROPOUT_MS });
    } else if (errand.name !== "table") said = "";
    update();
    check(trouble);
  });
  game.addEventListener("played", () => {
    game.referee.noteWin(isWon(game));
    update();
  });
  game.addEventListener("answered", () => {
    trouble = null;
    update();
  });
  game.referee.noteWin(isWon(game));
  update();
}
