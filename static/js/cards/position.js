// Where the cards lie. A card is known by its number in the deal, and its face only once seen.
// A table is { places, down, faces, won } with its rules, which are { draw, passesLeft, vegas }.
// An effect is [source, target, size, turned].

export const PILES = ["1", "2", "3", "4", "5", "6", "7"];
export const FOUNDATIONS = ["F1", "F2", "F3", "F4"];
export const PLACES = ["stock", "waste", ...FOUNDATIONS, ...PILES];

export const isPile = (place) => PILES.includes(place);
export const isFoundation = (place) => FOUNDATIONS.includes(place);
/** Of an effect: it is a draw, or turns the waste over. */
export const turnsStock = ([source, target]) => source === "stock" || target === "stock";

const allHome = (places) => FOUNDATIONS.every((place) => places[place].length === 13);

/** A new deal's rules, from a page's data or an offline deal. With no limit, passesLeft is null. */
export const readRules = ({ draw, passes, scoring }) => ({
  draw: Number(draw),
  passesLeft: passes ? passes - 1 : null,
  vegas: scoring === "vegas",
});

export const canDraw = ({ places: { stock, waste }, passesLeft }) =>
  stock.length > 0 || (waste.length > 0 && passesLeft !== 0);

/** Whether drawing can always reach every card of the waste and the stock. */
export const isOrderFree = ({ draw, passesLeft }) => draw === 1 && passesLeft === null;

/** Read the server's 52 card elements. */
export function readCards(holder) {
  const places = Object.fromEntries(PLACES.map((place) => [place, []]));
  const down = Object.fromEntries(PILES.map((pile) => [pile, 0]));
  const faces = [];
  holder.querySelectorAll(".card").forEach(({ dataset }, id) => {
    places[dataset.at][Number(dataset.depth)] = id;
    if (dataset.card) faces[id] = dataset.card;
    else if (isPile(dataset.at)) down[dataset.at] += 1;
  });
  return { places, down, faces, won: allHome(places) };
}

export const placeOf = (table, id) => PLACES.find((place) => table.places[place].includes(id));

export const top = (table, place) => table.places[place].at(-1);

export function faceUp(table, place) {
  return place === "stock" ? [] : table.places[place].slice(table.down[place] ?? 0);
}

function shift(table, source, target, size) {
  const cards = table.places[source].slice(-size);
  if (turnsStock([source, target])) cards.reverse();
  const places = {
    ...table.places,
    [source]: table.places[source].slice(0, -size),
    [target]: [...table.places[target], ...cards],
  };
  return { ...table, places, won: allHome(places) };
}

function hide(table, pile, count) {
  return count ? { ...table, down: { ...table.down, [pile]: table.down[pile] + count } } : table;
}

function withPasses(table, target, more) {
  const counts = target === "stock" && table.passesLeft !== null;
  return counts ? { ...table, passesLeft: table.passesLeft + more } : table;
}

export const forward = (table, [source, target, size, turned]) =>
  withPasses(hide(shift(table, source, target, size), source, -turned), target, -1);

export const backward = (table, [source, target, size, turned]) =>
  withPasses(hide(shift(table, target, source, size), source, turned), target, 1);

/** Of two effects. Any foundation will do. */
export const isSameMove = (one, other) =>
  one.every((part, at) => part === other?.[at] || [part, other?.[at]].every(isFoundation));

/** Each card that draws alone can bring to the top of the waste, with how many it takes. */
export function reachable({ places: { stock, waste }, draw, passesLeft }) {
  const cards = [...waste, ...[...stock].reverse()];
  const [found, visited] = [new Map(), new Set()];
  let turned = waste.length;
  while (!visited.has(turned)) {
    if (turned) found.set(cards[turned - 1], visited.size);
    visited.add(turned);
    if (turned === cards.length && passesLeft === 0) break;
    turned = turned === cards.length ? 0 : Math.min(turned + draw, cards.length);
  }
  return found;
}
