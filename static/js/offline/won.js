// The dialog for an offline win, from the page's template.

import { $ } from "../dom.js";
import { asClock } from "../table/clocks.js";
import { bonusOf, movesOf, pointsIn } from "./sheet.js";

const number = (value) => value.toLocaleString("en");

export function wonPanel(sheet) {
  const panel = $("won-offline").content.firstElementChild.cloneNode(true);
  const { won, dealt } = $("tally").dataset;
  const bonus = bonusOf(sheet);
  const figures = {
    tally: `${number(Number(won) + 1)} of ${number(Number(dealt) + 1)}`,
    score: number(pointsIn(sheet) + bonus),
    time: asClock(sheet.elapsed),
    moves: movesOf(sheet),
    bonus: bonus ? `The score includes a time bonus of ${number(bonus)}.` : "",
  };
  for (const each of panel.querySelectorAll("[data-figure]")) {
    each.textContent = figures[each.dataset.figure];
  }
  return panel;
}
