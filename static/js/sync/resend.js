// Sends the moves that other pages left waiting, such as those of last night's daily.

import { _ } from "../lib/i18n.js";
import { movesIn } from "../rules/history.js";
import { deliver, gameOf, records } from "./waiting-moves.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

const REFUSALS = {
  dropped: _("Some of your moves could not be saved, because that game went on somewhere else."),
  parked: _(
    "The site does not recognise one of your games. This browser keeps its last moves. If you were signed in, sign in again.",
  ),
};

/** What to tell the player of a round's outcomes, if any moves were refused. */
export const refusalIn = (outcomes) =>
  REFUSALS[Object.keys(REFUSALS).find((outcome) => outcomes.has(outcome))];

/**
 * Send every game's records but those of `current`: now, when the network or the page comes back,
 * and again after a failure. After each round, `report` gets the set of what happened to moves:
 * "saved", "dropped", "parked" or "failed". Returns a function that starts a round.
 */
export function keepSending(current, report) {
  let [turn, failures, retry] = [Promise.resolve(), 0, 0];

  async function round() {
    clearTimeout(retry);
    const outcomes = new Set();
    let failed = false;
    for (const record of records().filter(({ name }) => gameOf(name) !== current)) {
      const outcome = await deliver(record);
      const isFailure = typeof outcome === "number";
      failed ||= isFailure;
      // That a record is parked is news only once.
      const isOldNews = record.parked && (isFailure || outcome === "parked");
      if (movesIn(record.actions).length && !isOldNews)
        outcomes.add(isFailure ? "failed" : outcome);
    }
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
    failures = failed ? failures + 1 : 0;
    if (failed) retry = setTimeout(sendIfShowing, pause);
    report(outcomes);
  }

  function send() {
    turn = turn.then(round);
  }

  const sendIfShowing = () => document.hidden || send();
  addEventListener("online", send);
  document.addEventListener("visibilitychange", sendIfShowing);
  send();
  return send;
}
