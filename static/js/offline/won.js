// The dialog for an offline win, from the page's template.

import { $ } from "../lib/dom.js";
import { _, number, signed } from "../lib/i18n.js";
import { bonusOf, movesOf, scoreIn } from "../rules/snapshot.js";
import { asClock } from "../table/ui/clocks.js";

export function wonPanel(snapshot) {
  const panel = $("won-offline").content.firstElementChild.cloneNode(true);
  const { won, dealt } = $("tally").dataset;
  const [bonus, score] = [bonusOf(snapshot), scoreIn(snapshot)];
  const figures = {
    tally: snapshot.state.table.vegas
      ? _("Your bank is now {bank}.", { bank: signed(Number($("bank").dataset.before) + score) })
      : _("You have won {won} of {dealt} offline.", {
          won: Number(won) + 1,
          dealt: Number(dealt) + 1,
        }),
    score: number(score),
    time: asClock(snapshot.elapsed),
    moves: movesOf(snapshot),
    bonus: bonus ? _("The score includes a time bonus of {bonus}.", { bonus }) : "",
  };
  for (const each of panel.querySelectorAll("[data-figure]")) {
    each.textContent = figures[each.dataset.figure];
  }
  return panel;
}
