// The dialog for an offline win, from the page's template.

import { $ } from "../lib/dom.js";
import { bonusOf, movesOf, pointsIn } from "../rules/snapshot.js";
import { asClock } from "../table/ui/clocks.js";

const number = (value) => value.toLocaleString("en");

export function wonPanel(snapshot) {
  const panel = $("won-offline").content.firstElementChild.cloneNode(true);
  const { won, dealt } = $("tally").dataset;
  const bonus = bonusOf(snapshot);
  const figures = {
    tally: `${number(Number(won) + 1)} of ${number(Number(dealt) + 1)}`,
    score: number(pointsIn(snapshot) + bonus),
    time: asClock(snapshot.elapsed),
    moves: movesOf(snapshot),
    bonus: bonus ? `The score includes a time bonus of ${number(bonus)}.` : "",
  };
  for (const each of panel.querySelectorAll("[data-figure]")) {
    each.textContent = figures[each.dataset.figure];
  }
  return panel;
}
