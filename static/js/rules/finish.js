// The engine's Finish. It must search in the same order, since the server checks that it was due.

import { cardNumber, RANKS, SUITS } from "../cards/cards.js";
import { FOUNDATIONS, PILES, reachable, top } from "../cards/position.js";
import { goesHome, pilesFor, play } from "./known-deal.js";

const MOST_POSITIONS = 300;

/** The moves that win, or null. */
export const finishingLine = (table) =>
  Object.values(table.down).some(Boolean) ? null : search(table, new Set());

function search(table, tried) {
  if (table.won) return [];
  const name = JSON.stringify([table.places, table.passesLeft]);
  if (tried.has(name) || tried.size >= MOST_POSITIONS) return null;
  tried.add(name);
  for (const step of steps(table)) {
    const rest = search(step.reduce(play, table), tried);
    if (rest) return [...step, ...rest];
  }
  return null;
}

function* steps(table) {
  const { faces } = table;
  const talon = reachable(table);
  const step = (id, to) => [...Array(talon.get(id) ?? 0).fill("draw"), `${faces[id]}-${to}`];
  const tops = PILES.flatMap((pile) => table.places[pile].slice(-1));
  const free = [...tops, ...talon.keys()].sort(
    (one, two) => cardNumber(faces[one]) - cardNumber(faces[two]),
  );
  for (const id of free) if (goesHome(table, id)) yield step(id, "F");
  for (const id of talon.keys()) {
    const [pile] = pilesFor(table, id);
    if (pile) yield step(id, pile);
  }
}

/** Every card home. Suits with no foundation yet take the empty ones, in suit order. */
export function finished(table) {
  const started = FOUNDATIONS.map((place) => table.faces[top(table, place)]?.[1]);
  const waiting = [...SUITS].filter((suit) => !started.includes(suit));
  const places = Object.fromEntries(Object.keys(table.places).map((place) => [place, []]));
  FOUNDATIONS.forEach((place, at) => {
    const suit = started[at] ?? waiting.shift();
    places[place] = [...RANKS].map((rank) => table.faces.indexOf(rank + suit));
  });
  return { ...table, places, won: true };
}
