// The table in words, for screen readers and captions.

import { rank, symbol } from "./cards.js";
import { faceUp, isFoundation, isPile, top, turnsStock } from "./position.js";

const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const capital = (text) => text[0].toUpperCase() + text.slice(1);
const cards = (count) => `${count} card${count === 1 ? "" : "s"}`;

export function cardName(table, id) {
  const face = table.faces[id];
  return face ? `${RANKS[rank(face) - 1]} of ${SUITS[face[1]]}` : "turning card";
}

/** Phones would draw a bare suit as an emoji. */
export const asText = (words) => words.replace(/[♣♦♥♠]/g, "$&\ufe0e");

/** As in "put the 7♥ on the 8♣". `table` is the one before the move. */
export function moveInPast(table, [source, target, size]) {
  if (turnsStock([source, target])) return "turned the stock";
  const [card, under] = [table.places[source].at(-size), top(table, target)].map((id) =>
    table.faces[id] ? `the ${symbol(table.faces[id])}` : "a card",
  );
  if (isFoundation(target)) return `sent ${card} home`;
  return table.places[target].length ? `put ${card} on ${under}` : `put ${card} in an empty pile`;
}

/** A sentence whose cards are written as 7♥. */
export function spoken(text) {
  const named = (_, face, suit) =>
    `${RANKS[rank(face === "10" ? "T" : face) - 1]} of ${SUITS["CDHS"["♣♦♥♠".indexOf(suit)]]}`;
  return text.replace(/(10|[A2-9JQK])([♣♦♥♠])/g, named);
}

export function placeName(place) {
  if (isPile(place)) return `pile ${place}`;
  return isFoundation(place) ? `foundation ${place[1]}` : place;
}

export function describePlace(table, place) {
  const { length } = table.places[place];
  const name = capital(placeName(place));
  if (place === "stock" && !length && table.places.waste.length) {
    return `${name}: empty. Turn the waste over`;
  }
  if (!length) return `${name}: empty`;
  if (place === "stock") return `${name}: ${cards(length)}. Draw`;
  if (!isPile(place)) return `${name}: ${cards(length)}, ${cardName(table, top(table, place))}`;
  const hidden = table.down[place] ? [`${table.down[place]} face down`] : [];
  const shown = faceUp(table, place).map((id) => cardName(table, id));
  return `${name}: ${[...hidden, ...shown].join(", ")}`;
}

export function describeCard(table, id, place) {
  const hidden = table.down[place] ? `, ${table.down[place]} face down` : "";
  return `${capital(cardName(table, id))}, ${placeName(place)}${hidden}`;
}

/** `table` is the one before the move. */
export function describeMove(table, [source, target, size]) {
  if (source === "stock") return `Drew ${cards(size)}.`;
  if (target === "stock") return "Turned the waste over.";
  const card = capital(cardName(table, table.places[source].at(-size)));
  return `${card}${size > 1 ? ` and ${size - 1} more` : ""} to ${placeName(target)}.`;
}
