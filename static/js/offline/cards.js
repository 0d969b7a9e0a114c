// Questions about a table whose every face is known.

import { FOUNDATIONS, forward, PILES, top } from "../table/position.js";
import { effectOf, rank } from "../table/rules.js";

export const SUITS = "CDHS";
const isRed = (face) => "DH".includes(face[1]);

/** The engine's number for a card. */
export const order = (face) => 4 * (rank(face) - 1) + SUITS.indexOf(face[1]);

export function dealt(faces, draw) {
  const places = Object.fromEntries([...PILES, ...FOUNDATIONS, "waste"].map((name) => [name, []]));
  const turns = PILES.flatMap((_, row) => PILES.slice(row));
  for (const [id, pile] of turns.entries()) places[pile].push(id);
  const stock = [...faces.keys()].slice(turns.length).reverse();
  const down = Object.fromEntries(PILES.map((pile, count) => [pile, count]));
  // In the order of PLACES, as the server's tables are.
  const ordered = ["waste", ...FOUNDATIONS, ...PILES].map((name) => [name, places[name]]);
  return { places: { stock, ...Object.fromEntries(ordered) }, down, faces, draw, won: false };
}

export const play = (table, word) => forward(table, effectOf(table, word));

/** These two ask only of the card, wherever it lies. */
export function goesHome(table, id) {
  const face = table.faces[id];
  const follows = (place) => order(table.faces[top(table, place)]) + 4 === order(face);
  return rank(face) === 1 || FOUNDATIONS.some((at) => table.places[at].length && follows(at));
}

export function pilesFor(table, id) {
  const face = table.faces[id];
  return PILES.filter((pile) => {
    const under = table.faces[top(table, pile)];
    return under
      ? rank(under) === rank(face) + 1 && isRed(under) !== isRed(face)
      : rank(face) === 13;
  });
}

export const hasPlace = (table, id) => goesHome(table, id) || pilesFor(table, id).length > 0;

/** Each card that draws alone can make playable, with the fewest draws that it takes. */
export function reachable({ places: { stock, waste }, draw }) {
  const cards = [...waste, ...[...stock].reverse()];
  const [found, visited] = [new Map(), new Set()];
  let turned = waste.length;
  while (!visited.has(turned)) {
    if (turned) found.set(cards[turned - 1], visited.size);
    visited.add(turned);
    turned = turned === cards.length ? 0 : Math.min(turned + draw, cards.length);
  }
  return found;
}
