// Hints by the usual tips, as in the solver's tips.py. They look at no card that is face down.

import { rank, symbol } from "../cards/cards.js";
import { faceUp, PILES } from "../cards/position.js";
import { goesHome, hasPlace, pilesFor, reachable } from "./known-deal.js";
import { isSafe } from "./moves.js";

const LEAD = "Offline hints follow the usual tips, and may not keep the win.";

/** The card moves that make progress, best first, as [id, target, why]. */
function* byTips(table) {
  const { places, down, faces } = table;
  const waste = places.waste.slice(-1);
  const pileFor = (id) => pilesFor(table, id)[0];
  const free = [...PILES.flatMap((pile) => places[pile].slice(-1)), ...waste];
  const tops = free.filter((id) => goesHome(table, id));
  for (const id of tops) if (isSafe(table, faces[id])) yield [id, "F", "nothing else needs it"];

  const longestFirst = PILES.filter((pile) => down[pile]).sort((one, two) => down[two] - down[one]);
  const wanted = [...longestFirst.map((pile) => places[pile][down[pile]]), ...waste];
  for (const id of wanted) {
    const why = waste.includes(id) ? "that plays a waste card" : "that turns up a card";
    if (pileFor(id)) yield [id, pileFor(id), why];
    if (tops.includes(id)) yield [id, "F", why];
  }
  if (PILES.every((pile) => places[pile].length) && wanted.some((id) => rank(faces[id]) === 13)) {
    for (const id of PILES.filter((pile) => !down[pile]).map((pile) => places[pile][0])) {
      if (pileFor(id)) yield [id, pileFor(id), "that makes room for a king"];
    }
  }
  for (const id of tops) yield [id, "F", "that builds a foundation"];
  for (const run of PILES.map((pile) => faceUp(table, pile))) {
    for (const [at, id] of run.slice(1).entries()) {
      const why = `that frees the ${symbol(faces[run[at]])} to go home`;
      if (goesHome(table, run[at]) && pileFor(id)) yield [id, pileFor(id), why];
    }
  }
}

/** { word, reason }, with no word if the tips have nothing to offer. */
export function tipFor(table, stockSeen) {
  const [tip] = byTips(table);
  if (tip) {
    const [id, target, why] = tip;
    const card = `the ${symbol(table.faces[id])}`;
    const what = target === "F" ? `Send ${card} home` : `Move ${card} to pile ${target}`;
    return { word: `${table.faces[id]}-${target}`, reason: `${what}: ${why}. ${LEAD}` };
  }
  const talon = [...reachable(table).keys()];
  if (stockSeen && !talon.some((id) => hasPlace(table, id))) {
    return { reason: "The usual tips, which offline hints follow, find no move. Try Undo." };
  }
  const what = table.places.stock.length ? "Turn the stock" : "Turn the waste over";
  return { word: "draw", reason: `${what}. ${LEAD}` };
}
