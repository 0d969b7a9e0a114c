// Changes to a table that is being entered. Every card that has not been placed lies unknown at the
// bottom of the stock, so a table always has 52 cards.

import { RANKS } from "../cards/cards.js";
import { FOUNDATIONS, PILES, PLACES, top } from "../cards/position.js";

/** The most cards that the waste and the stock can have together. */
export const LONGEST_TALON = 24;

export function blank({ draw, passesLeft }) {
  const places = Object.fromEntries(PLACES.map((place) => [place, []]));
  places.stock = [...Array(52).keys()];
  const down = Object.fromEntries(PILES.map((pile) => [pile, 0]));
  return { places, down, faces: [], draw, passesLeft, won: false, isReal: true };
}

/** From the server's places, which hold faces. */
export function fromFaces({ places, down, ...rules }) {
  const faces = [];
  const ids = (place) => places[place].map((face) => faces.push(face) - 1);
  const numbered = Object.fromEntries(PLACES.map((place) => [place, ids(place)]));
  const won = FOUNDATIONS.every((place) => places[place].length === 13);
  return { ...blank(rules), places: numbered, down, faces, won };
}

/** The waste and then the stock, in the order of drawing. */
export const talonOf = ({ places }) => [...places.waste, ...[...places.stock].reverse()];

/** The cards that can still be placed, the first to go coming first. */
export const spare = (table) =>
  [...table.places.stock, ...table.places.waste].filter((id) => !table.faces[id]);

export const isFree = (table, face) => !table.faces.includes(face);

export const named = (table, id, face) => ({
  ...table,
  faces: Object.assign([...table.faces], { [id]: face }),
});

/** Put spare cards on a place. A face may be null. */
export function added(table, place, faces) {
  const ids = spare(table).slice(0, faces.length);
  const others = (from) => table.places[from].filter((id) => !ids.includes(id));
  const places = { ...table.places, stock: others("stock"), waste: others("waste") };
  places[place] = [...places[place], ...ids];
  return ids.reduce((next, id, at) => named(next, id, faces[at]), { ...table, places });
}

export const withDown = (table, pile, count) => ({
  ...table,
  down: { ...table.down, [pile]: count },
});

export function cleared(table, place) {
  const ids = table.places[place];
  const places = { ...table.places, [place]: [], stock: [...ids, ...table.places.stock] };
  const emptied = ids.reduce((next, id) => named(next, id, null), { ...table, places, won: false });
  return PILES.includes(place) ? withDown(emptied, place, 0) : emptied;
}

/** A suit's cards from its ace, so many of them. */
export const fromAce = (suit, count) => [...RANKS.slice(0, count)].map((rank) => rank + suit);

export function withFoundation(table, suit, count) {
  const place = FOUNDATIONS.find((each) => !table.places[each].length);
  return added(table, place, fromAce(suit, count));
}

/** The talon keeps its order, and so many of its last cards are the stock. */
export function withStockOf(table, count) {
  const talon = talonOf(table);
  const stock = talon.splice(talon.length - count).reverse();
  return { ...table, places: { ...table.places, waste: talon, stock } };
}

const apartFrom = ({ places }, id) => ({
  ...places,
  stock: places.stock.filter((each) => each !== id),
  waste: places.waste.filter((each) => each !== id),
});

/** A card leaves its place in the talon, for the bottom of the stock. */
export function takenOut(table, id) {
  const places = apartFrom(table, id);
  return { ...table, places: { ...places, stock: [id, ...places.stock] } };
}

/** A card of the talon comes to be drawn just before another. */
export function placedBefore(table, id, other) {
  const places = apartFrom(table, id);
  if (places.waste.includes(other)) places.waste.splice(places.waste.indexOf(other), 0, id);
  else places.stock.splice(places.stock.indexOf(other) + 1, 0, id);
  return { ...table, places };
}

/** The cards on top of the piles and the waste that have not been named. */
export const unnamed = (table) =>
  [...PILES, "waste"].map((place) => top(table, place)).filter((id) => id >= 0 && !table.faces[id]);

/** The form that the server reads. */
export function asText({ places, down, faces, draw, passesLeft }) {
  const word = (id, isDown) => (faces[id] ? (isDown ? `<${faces[id]}>` : faces[id]) : "?");
  const line = (label, ids, hidden = 0) =>
    [`${label}:`, ...ids.map((id, depth) => word(id, depth < hidden))].join(" ");
  return [
    `Draw ${draw}`,
    ...PILES.map((pile) => line(`Pile ${pile}`, places[pile], down[pile])),
    line(
      "Foundations",
      FOUNDATIONS.flatMap((place) => places[place].slice(-1)),
    ),
    line("Waste", places.waste),
    line("Stock", [...places.stock].reverse()),
    ...(passesLeft === null ? [] : [`Passes left: ${passesLeft}`]),
  ].join("\n");
}
