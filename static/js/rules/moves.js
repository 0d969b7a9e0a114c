// Which moves are legal, so that a card can move before the server answers. The server decides.

import { cardNumber, isRed, rank, SUITS } from "../cards/cards.js";
import {
  canDraw,
  FOUNDATIONS,
  faceUp,
  isFoundation,
  isPile,
  PILES,
  placeOf,
  top,
} from "../cards/position.js";

/** The cards of a place that can be picked up. */
export function movable(table, place) {
  return faceUp(table, place).slice(isPile(place) ? 0 : -1);
}

/** The card and those on it, or nothing if it cannot be picked up. */
export function runFrom(table, id) {
  const cards = movable(table, placeOf(table, id));
  return cards.includes(id) ? cards.slice(cards.indexOf(id)) : [];
}

/** Whether a face may lie on another in a pile, or with no other in an empty one. */
export const builds = (face, under) =>
  under ? rank(under) === rank(face) + 1 && isRed(under) !== isRed(face) : rank(face) === 13;

export function fits(table, id, target) {
  const face = table.faces[id];
  const size = runFrom(table, id).length;
  if (!face || !size || table.won) return false;
  const empty = !table.places[target].length;
  const under = table.faces[top(table, target)];
  if (!empty && !under) return false;
  if (isPile(target)) return builds(face, under);
  if (!isFoundation(target) || size > 1 || isFoundation(placeOf(table, id))) return false;
  return empty ? rank(face) === 1 : under[1] === face[1] && rank(under) + 1 === rank(face);
}

export const targets = (table, id) =>
  [...FOUNDATIONS, ...PILES].filter((target) => fits(table, id, target));

export const foundationFor = (table, id) => FOUNDATIONS.find((place) => fits(table, id, place));

/** Whether going home can never cost the win, as in the engine's safe.py. */
export function isSafe(table, face) {
  const homes = FOUNDATIONS.map((place) => table.faces[top(table, place)]).filter(Boolean);
  const height = (suit) => rank(homes.find((home) => home[1] === suit) ?? "-");
  const lead = (suit) => (isRed(face) === "DH".includes(suit) ? 3 : 1);
  return rank(face) <= 2 || [...SUITS].every((suit) => height(suit) >= rank(face) - lead(suit));
}

/** The safe cards that can go home now, lowest first. In Draw 3 the waste has none. */
export function safeCards(table) {
  const { faces, draw } = table;
  return [...PILES, ...(draw === 1 ? ["waste"] : [])]
    .map((place) => top(table, place))
    .filter((id) => faces[id] && foundationFor(table, id) && isSafe(table, faces[id]))
    .sort((one, other) => cardNumber(faces[one]) - cardNumber(faces[other]));
}

/** Where a tap sends a card, if anywhere. */
export function bestTarget(table, id) {
  const source = placeOf(table, id);
  const depth = table.places[source].indexOf(id);
  const home = foundationFor(table, id);
  const onFaceUp = isPile(source) && depth > table.down[source];
  if (home && (onFaceUp || isSafe(table, table.faces[id]))) return home;
  // Starting past its own pile lets further taps visit each pile that fits.
  const next = PILES.indexOf(source) + 1;
  const pointless = (pile) => isPile(source) && depth === 0 && !table.places[pile].length;
  const piles = [...PILES.slice(next), ...PILES.slice(0, next)];
  return piles.find((pile) => fits(table, id, pile) && !pointless(pile)) ?? home;
}

export function wordFor(table, id, target) {
  const face = table.faces[id];
  return `${face}-${isFoundation(target) && rank(face) > 1 ? "F" : target}`;
}

/** What a move in notation would do, or null if it does not fit. */
export function effectOf(table, word) {
  const { stock, waste } = table.places;
  if (word === "draw") {
    if (stock.length) return ["stock", "waste", Math.min(table.draw, stock.length), 0];
    return canDraw(table) ? ["waste", "stock", waste.length, 0] : null;
  }
  const [face, named] = word.split("-");
  const id = table.faces.indexOf(face);
  if (id < 0) return null;
  const target = named === "F" ? foundationFor(table, id) : named;
  if (!target || !fits(table, id, target)) return null;
  const source = placeOf(table, id);
  const depth = table.places[source].indexOf(id);
  const turned = depth > 0 && depth === table.down[source];
  return [source, target, table.places[source].length - depth, Number(turned)];
}
