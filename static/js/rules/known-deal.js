// Questions about a table whose every face is known.

import { cardNumber, rank } from "../cards/cards.js";
import { FOUNDATIONS, forward, PILES, PLACES, top } from "../cards/position.js";
import { builds, effectOf } from "./moves.js";

export function dealt(faces, rules) {
  const places = Object.fromEntries(PLACES.map((name) => [name, []]));
  const turns = PILES.flatMap((_, row) => PILES.slice(row));
  for (const [id, pile] of turns.entries()) places[pile].push(id);
  places.stock = [...faces.keys()].slice(turns.length).reverse();
  const down = Object.fromEntries(PILES.map((pile, count) => [pile, count]));
  return { places, down, faces, ...rules, won: false };
}

export const play = (table, word) => forward(table, effectOf(table, word));

/** These two ask only of the card, wherever it lies. */
export function goesHome(table, id) {
  const face = table.faces[id];
  const follows = (place) => cardNumber(table.faces[top(table, place)]) + 4 === cardNumber(face);
  return rank(face) === 1 || FOUNDATIONS.some((at) => table.places[at].length && follows(at));
}

export const pilesFor = (table, id) =>
  PILES.filter((pile) => builds(table.faces[id], table.faces[top(table, pile)]));

export const hasPlace = (table, id) => goesHome(table, id) || pilesFor(table, id).length > 0;
