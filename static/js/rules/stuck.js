// The engine's stuck test: whether any moves can turn a card, play a waste card or raise a foundation.

import { FOUNDATIONS, faceUp, isPile, PILES, reachable, top } from "../cards/position.js";
import { goesHome, hasPlace, pilesFor, play } from "./known-deal.js";
import { movable } from "./moves.js";

/** Past this the answer is "not stuck": the notice may come late, but never wrongly. */
const MOST_POSITIONS = 500;

const homeTops = (table) => FOUNDATIONS.flatMap((place) => table.places[place].slice(-1));

function shape(table) {
  const bases = PILES.flatMap((pile) => faceUp(table, pile).slice(0, 1));
  return `${homeTops(table).sort()}/${bases.sort()}`;
}

function* nextTables(table) {
  const move = (from, id, to) => play(from, `${table.faces[id]}-${to}`);
  for (const source of [...PILES, ...FOUNDATIONS]) {
    for (const [depth, id] of movable(table, source).entries()) {
      if (isPile(source) && id === top(table, source) && goesHome(table, id)) {
        yield move(table, id, "F");
      }
      for (const pile of pilesFor(table, id)) {
        const after = move(table, id, pile);
        // Part of a run crosses to its twin only to let the card under it go home.
        if (!depth) yield after;
        else if (goesHome(after, top(after, source))) yield move(after, top(after, source), "F");
      }
    }
  }
}

export function isDeadEnd(table) {
  if (table.won) return false;
  const talon = [...reachable(table).keys()];
  const home = FOUNDATIONS.flatMap((place) => table.places[place]);
  const [queue, seen] = [[table], new Set([shape(table)])];
  for (const here of queue) {
    if (queue.length > MOST_POSITIONS || talon.some((id) => hasPlace(here, id))) return false;
    for (const after of nextTables(here)) {
      const raised = homeTops(after).some((id) => !home.includes(id));
      if (raised || PILES.some((pile) => after.down[pile] !== table.down[pile])) return false;
      if (!seen.has(shape(after))) queue.push(after);
      seen.add(shape(after));
    }
  }
  return true;
}
