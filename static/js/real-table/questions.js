// The questions that fill in a table. Each offers only the answers that can be true.
//
// A question is { ask } with what it is about. Asking it gives { title, help, keys }, where a key is
// { label, name, typed, wide, table, next }: pressing it leaves that table, with the `next` questions
// first in line. A key with no table cannot be pressed, and `typed` presses it from a keyboard.
// A rank's key has a `suit` when it chooses the whole card.

import { rankLabel } from "../board/rank-letters.js";
import { RANKS, rank, SUITS, symbol } from "../cards/cards.js";
import { isPile, placeOf, top } from "../cards/position.js";
import { faceName, rankName, theCard } from "../cards/words.js";
import { _, ngettext } from "../lib/i18n.js";
import { builds } from "../rules/moves.js";
import * as entry from "./entry.js";

const upTo = (most) => [...Array(most + 1).keys()];
const rankKey = (letter) => ({
  label: rankLabel(letter),
  name: "AJQK".includes(letter) ? rankName(letter) : null,
  typed: letter === "T" ? "t1" : (letter + rankLabel(letter)).toLowerCase(),
});
const cardKey = (face) => ({ label: symbol(face), typed: face[1].toLowerCase(), wide: true });

const FOUNDATION_TITLES = {
  C: _("Which club is on top of its foundation?"),
  D: _("Which diamond is on top of its foundation?"),
  H: _("Which heart is on top of its foundation?"),
  S: _("Which spade is on top of its foundation?"),
};

function down(table, { pile }) {
  const keys = upTo(pile - 1).map((count) => {
    if (count >= entry.spare(table).length) return { label: count };
    const laid = entry.withDown(entry.added(table, pile, Array(count + 1).fill(null)), pile, count);
    const next = [
      { ask: "card", id: top(laid, pile) },
      { ask: "run", pile },
    ];
    return { label: count, typed: `${count}`, table: laid, next };
  });
  const empty = { label: _("The pile is empty"), typed: "e", wide: true, table };
  const title = _("How many cards are face down in pile {pile}?", { pile });
  return { title, place: pile, keys: [...keys, empty] };
}

function cardTitle(table, id) {
  const place = placeOf(table, id);
  if (isPile(place))
    return _("Which face-up card in pile {pile} has the highest rank?", { pile: place });
  const depth = table.places.waste.length - 1 - table.places.waste.indexOf(id);
  if (place === "waste" && !depth) return _("Which card is on top of the waste?");
  if (place === "waste" && depth === 1) return _("Which card is second from the top of the waste?");
  if (place === "waste" && depth === 2) return _("Which card is third from the top of the waste?");
  return _("Which card is it?");
}

function talonKeys(forgotten, table, id) {
  const extra = entry.spare(table).find((each) => each !== id);
  return [
    { label: "?", name: _("unknown card"), table: forgotten },
    { label: _("Take this card out"), wide: true, table: entry.takenOut(forgotten, id) },
    {
      label: _("Add a card before it"),
      wide: true,
      table: extra !== undefined && entry.placedBefore(table, extra, id),
      next: [{ ask: "card", id: extra, mayForget: true }],
    },
  ];
}

/** Its rank, and then its suit unless only one is left. */
function card(table, question) {
  const { id, letter, mayForget } = question;
  const without = entry.named(table, id, null);
  const free = (each) =>
    [...SUITS].map((suit) => each + suit).filter((face) => entry.isFree(without, face));
  const pick = (face) => ({ table: entry.named(table, id, face) });
  const byRank = (each) =>
    free(each).length > 1
      ? { table, next: [{ ...question, letter: each }] }
      : free(each).length && { ...pick(free(each)[0]), suit: free(each)[0][1] };
  const keys = letter
    ? [...SUITS]
        .map((suit) => letter + suit)
        .map((face) => ({ ...cardKey(face), ...(free(letter).includes(face) && pick(face)) }))
    : [...RANKS].map((each) => ({ ...rankKey(each), ...byRank(each) }));
  if (mayForget && !letter) keys.push(...talonKeys(without, table, id));
  return { title: cardTitle(table, id), id, keys };
}

function run(table, question) {
  const { pile } = question;
  const under = table.faces[top(table, pile)];
  const riders = [...SUITS].map((suit) => RANKS[rank(under) - 2] + suit);
  const fit = riders.filter(
    (face) => rank(under) > 1 && builds(face, under) && entry.isFree(table, face),
  );
  if (!fit.length || !entry.spare(table).length) return null;
  const keys = fit.map((face) => ({
    ...cardKey(face),
    table: entry.added(table, pile, [face]),
    next: [question],
  }));
  keys.push({ label: _("No card"), typed: "n0", wide: true, table });
  return { title: _("Which card lies on {card}?", { card: theCard(under) }), place: pile, keys };
}

function foundation(table, { suit }) {
  const canBe = (count) =>
    count <= entry.spare(table).length &&
    entry.fromAce(suit, count).every((face) => entry.isFree(table, face));
  if (!canBe(1)) return null;
  const keys = [...RANKS].map((letter, at) => ({
    ...rankKey(letter),
    label: symbol(letter + suit),
    name: faceName(letter + suit),
    suit,
    table: canBe(at + 1) && entry.withFoundation(table, suit, at + 1),
  }));
  return {
    title: FOUNDATION_TITLES[suit],
    keys: [...keys, { label: _("None"), typed: "n0", wide: true, table }],
  };
}

function stock(table) {
  const { length } = entry.talonOf(table);
  if (!length) return null;
  if (length > entry.LONGEST_TALON) {
    const count = length - entry.LONGEST_TALON;
    const title = ngettext(
      "At least {count} card is missing",
      "At least {count} cards are missing",
      count,
    );
    return { title, help: _("Tap a pile or a foundation to enter it again."), keys: [] };
  }
  const keys = upTo(length - 1).map((count) => ({
    label: count,
    table: entry.withStockOf(table, count),
  }));
  keys.push({
    label: _("All of them. The waste is empty"),
    typed: "e",
    wide: true,
    table: entry.withStockOf(table, length),
  });
  return { title: _("How many cards are left to draw from the stock?"), place: "stock", keys };
}

/** Any card of the waste or the stock can be named, or made unknown again. */
function talon(table, question) {
  const keys = entry.talonOf(table).map((id) => ({
    label: table.faces[id] ? symbol(table.faces[id]) : "?",
    name: table.faces[id] ? null : _("unknown card"),
    isMarked: id === top(table, "waste"),
    table,
    next: [{ ask: "card", id, mayForget: true }, question],
  }));
  keys.push({
    label: _("Count the stock again"),
    wide: true,
    table,
    next: [{ ask: "stock" }, question],
  });
  keys.push({ label: _("That is all"), typed: "n", wide: true, table });
  const help = _(
    "They are in the order of drawing, and the top of the waste is marked. Tap one to change it.",
  );
  return { title: _("The waste and the stock"), help, place: "waste", keys };
}

const QUESTIONS = { down, card, run, foundation, stock, talon };

/** Null if the question has only one answer, which changes nothing. */
export const asking = (table, question) => QUESTIONS[question.ask](table, question);
