// Hints by the usual tips, as in the solver's tips.py. They look at no card that is face down.

import { rank } from "../cards/cards.js";
import { faceUp, PILES, reachable } from "../cards/position.js";
import { goesHome, hasPlace, pilesFor } from "./known-deal.js";
import { isSafe } from "./moves.js";

/** The card moves that make progress, best first, as [id, target, why]. `why` is a code, if any. */
function* byTips(table) {
  const { places, down, faces } = table;
  const waste = places.waste.slice(-1);
  const pileFor = (id) => pilesFor(table, id)[0];
  const free = [...PILES.flatMap((pile) => places[pile].slice(-1)), ...waste];
  const tops = free.filter((id) => goesHome(table, id));
  for (const id of tops) if (isSafe(table, faces[id])) yield [id, "F", "safe"];

  const longestFirst = PILES.filter((pile) => down[pile]).sort((one, two) => down[two] - down[one]);
  const wanted = [...longestFirst.map((pile) => places[pile][down[pile]]), ...waste];
  for (const id of wanted) {
    const why = waste.includes(id) ? null : "turnsUp";
    if (pileFor(id)) yield [id, pileFor(id), why];
    if (tops.includes(id)) yield [id, "F", why];
  }
  if (PILES.every((pile) => places[pile].length) && wanted.some((id) => rank(faces[id]) === 13)) {
    for (const id of PILES.filter((pile) => !down[pile]).map((pile) => places[pile][0])) {
      if (pileFor(id)) yield [id, pileFor(id), "roomForKing"];
    }
  }
  for (const id of tops) yield [id, "F"];
  for (const run of PILES.map((pile) => faceUp(table, pile))) {
    for (const [at, id] of run.slice(1).entries()) {
      if (goesHome(table, run[at]) && pileFor(id)) yield [id, pileFor(id), "frees"];
    }
  }
}

/** { word }, and for a card its { id, target, why }. It is empty if the tips offer nothing. */
export function tipFor(table, stockSeen) {
  const [tip] = byTips(table);
  if (tip) {
    const [id, target, why] = tip;
    return { word: `${table.faces[id]}-${target}`, id, target, why };
  }
  const talon = [...reachable(table).keys()];
  return stockSeen && !talon.some((id) => hasPlace(table, id)) ? {} : { word: "draw" };
}
