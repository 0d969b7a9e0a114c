// Offers a hint to a player who goes round and round the stock, when the table is not stuck.

import { turnsStock } from "../cards/position.js";
import { $ } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { standing } from "../rules/history.js";
import { dismiss, isQuiet, isShowing, notify } from "./ui/notices.js";

const PASSES = 2;
const TEXT = _("There is still a move. Showing it counts as a hint.");

function passesWithNoMove({ state, table }) {
  let drawn = 0;
  for (const effect of standing(state).reverse()) {
    if (!turnsStock(effect)) break;
    if (effect[0] === "stock") drawn += effect[2];
  }
  return drawn && drawn / (table.places.stock.length + table.places.waste.length);
}

export function watchForNudge(game, askForHint, say) {
  let wasOffered = false;
  game.addEventListener("played", () => {
    if (passesWithNoMove(game) >= PASSES) return;
    wasOffered = false;
    if (isShowing(TEXT)) dismiss();
  });
  // "Stuck" goes by the cards that have been seen, so this gives away no other.
  game.addEventListener("answered", () => {
    const hasMove = game.playable && game.settled && !game.stuck && $("finish").hidden;
    if (wasOffered || !hasMove || !isQuiet() || passesWithNoMove(game) < PASSES) return;
    wasOffered = true;
    const offer = { label: _("Show me"), act: askForHint };
    notify(TEXT, { stays: true, outlastsMoves: true, offer });
    say(TEXT);
  });
}
