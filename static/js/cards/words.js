// The table in words, for screen readers and captions.

import { _, capital, ngettext, pgettext } from "../lib/i18n.js";
import { rank, symbol } from "./cards.js";
import { canDraw, faceUp, isFoundation, isPile, top, turnsStock } from "./position.js";

const RANKS = [
  _("ace"),
  _("two"),
  _("three"),
  _("four"),
  _("five"),
  _("six"),
  _("seven"),
  _("eight"),
  _("nine"),
  _("ten"),
  _("jack"),
  _("queen"),
  _("king"),
];
const SUITS = {
  C: (rank) => _("{rank} of clubs", { rank }),
  D: (rank) => _("{rank} of diamonds", { rank }),
  H: (rank) => _("{rank} of hearts", { rank }),
  S: (rank) => _("{rank} of spades", { rank }),
};
const WITH_ARTICLE = [
  (card) => pgettext("ace", "the {card}", { card }),
  (card) => pgettext("two", "the {card}", { card }),
  (card) => pgettext("three", "the {card}", { card }),
  (card) => pgettext("four", "the {card}", { card }),
  (card) => pgettext("five", "the {card}", { card }),
  (card) => pgettext("six", "the {card}", { card }),
  (card) => pgettext("seven", "the {card}", { card }),
  (card) => pgettext("eight", "the {card}", { card }),
  (card) => pgettext("nine", "the {card}", { card }),
  (card) => pgettext("ten", "the {card}", { card }),
  (card) => pgettext("jack", "the {card}", { card }),
  (card) => pgettext("queen", "the {card}", { card }),
  (card) => pgettext("king", "the {card}", { card }),
];
/** A card as a sentence holds it, as in 7♥. */
export const SYMBOL = /(10|[A2-9JQK])([♣♦♥♠])/g;

export const faceOf = (rank, suit) => (rank === "10" ? "T" : rank) + "CDHS"["♣♦♥♠".indexOf(suit)];
export const rankName = (letter) => RANKS[rank(letter) - 1];
export const faceName = (face) => SUITS[face[1]](RANKS[rank(face) - 1]);
/** As in "the 7♥", in each form that the language has. */
export const theCard = (face) => WITH_ARTICLE[rank(face) - 1](symbol(face)).split("|");

export function cardName({ faces, isReal }, id) {
  if (faces[id]) return faceName(faces[id]);
  return isReal ? _("unknown card") : _("turning card");
}

/** A sentence with its cards spelt out. */
export const spoken = (text) =>
  text.replace(SYMBOL, (_all, ...parts) => faceName(faceOf(...parts)));

/** `table` is the one before the move. */
export function moveInPast(table, [source, target, size]) {
  if (target === "stock") return _("You turned the waste over.");
  const ids = [table.places[source].at(-size), top(table, target)];
  const [card, other] = ids.map((id) => (table.faces[id] ? theCard(table.faces[id]) : "?"));
  if (turnsStock([source, target])) return _("You drew from the stock.");
  if (isFoundation(target)) return _("You moved {card} to its foundation.", { card });
  return table.places[target].length
    ? _("You moved {card} onto {other}.", { card, other })
    : _("You moved {card} to an empty pile.", { card });
}

export function placeName(place) {
  if (isPile(place)) return _("pile {number}", { number: place });
  if (isFoundation(place)) return _("foundation {number}", { number: place[1] });
  return place === "stock" ? _("stock") : _("waste");
}

const cards = (count) => ngettext("{count} card", "{count} cards", count);
const faceDown = (count) =>
  count ? [ngettext("{count} face down", "{count} face down", count)] : [];

export const passesLeft = ({ passesLeft: count }) =>
  count
    ? ngettext("You have {count} more pass.", "You have {count} more passes.", count)
    : _("This is your last pass through the stock.");

export function describePlace(table, place) {
  const { length } = table.places[place];
  const holding = (...parts) => `${capital(placeName(place))}: ${parts.join(", ")}`;
  if (place === "stock" && canDraw(table)) {
    const action = length
      ? _("Stock: {cards}. Draw", { cards: cards(length) })
      : _("Stock: empty. Turn the waste over");
    return table.passesLeft === null ? action : `${action}. ${passesLeft(table)}`;
  }
  if (place === "stock" && table.places.waste.length) return _("Stock: empty. No passes left");
  if (!length) return holding(_("empty"));
  if (!isPile(place)) return holding(cards(length), cardName(table, top(table, place)));
  const shown = faceUp(table, place).map((id) => cardName(table, id));
  return holding(...faceDown(table.down[place]), ...shown);
}

export const describeCard = (table, id, place) =>
  [capital(cardName(table, id)), placeName(place), ...faceDown(table.down[place])].join(", ");

/** `table` is the one before the move. */
export function describeMove(table, [source, target, size]) {
  if (source === "stock") return ngettext("Drew {count} card.", "Drew {count} cards.", size);
  if (target === "stock") return _("Turned the waste over.");
  const names = { card: cardName(table, table.places[source].at(-size)), place: placeName(target) };
  if (size === 1) return _("{card} to {place}.", names);
  return ngettext(
    "{card} and {count} more to {place}.",
    "{card} and {count} more to {place}.",
    size - 1,
    names,
  );
}
