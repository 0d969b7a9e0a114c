// What the page knows of a game with real cards, and how each thing that the player does changes it.
//
// A state is { table, rules, began, match, questions, mode, advice }. Its mode is "start", "check",
// "play", "ending" or "counted", and shows once its questions are answered. With no advice, it is
// asked for. `match` is the entry that was in play on the tally, if one was.

import { SUITS } from "../cards/cards.js";
import {
  FOUNDATIONS,
  forward,
  isFoundation,
  isPile,
  isSameMove,
  PILES,
} from "../cards/position.js";
import { effectOf } from "../rules/moves.js";
import * as entry from "./entry.js";
import { asking } from "./questions.js";

const ofPile = (pile) => ({ ask: "down", pile });
const ofCard = (id) => ({ ask: "card", id });
const OF_FOUNDATIONS = [...SUITS].map((suit) => ({ ask: "foundation", suit }));

/** Drops the questions that need no asking, and adds one for any card that shows unnamed. */
function settled(state) {
  const { table } = state;
  const questions = [...state.questions];
  while (questions.length && !asking(table, questions[0])) questions.shift();
  const [id] = entry.unnamed(table);
  return { ...state, questions: questions.length || id === undefined ? questions : [ofCard(id)] };
}

export const atStart = (rules) => ({
  table: entry.blank(rules),
  rules,
  questions: [],
  mode: "start",
});

/** The next game begins with the rules that this one began with. */
export const withRules = (state, rules) => ({
  ...state,
  table: { ...state.table, ...rules },
  rules: state.mode === "start" ? rules : { ...state.rules, draw: rules.draw },
});

export function entering(state, began) {
  const questions = [...PILES.map(ofPile), ...OF_FOUNDATIONS, { ask: "stock" }];
  return { ...state, began, questions, mode: "check" };
}

export function dealing(state, began) {
  const laid = (next, pile) =>
    entry.withDown(entry.added(next, pile, Array(+pile).fill(null)), pile, pile - 1);
  return settled({ ...state, table: PILES.reduce(laid, state.table), began, mode: "play" });
}

export const answered = (state, { table, next = [] }) =>
  settled({ ...state, table, questions: [...next, ...state.questions.slice(1)] });

/** The table without a place's cards, the questions that enter them, and which others they replace. */
function emptied(table, place) {
  if (isPile(place)) {
    const replaces = ({ pile, id }) => pile === place || table.places[place].includes(id);
    return { table: entry.cleared(table, place), first: [ofPile(place)], replaces };
  }
  if (isFoundation(place)) {
    const replaces = ({ ask }) => ask === "foundation";
    return { table: FOUNDATIONS.reduce(entry.cleared, table), first: OF_FOUNDATIONS, replaces };
  }
  return { table, first: [{ ask: "talon" }], replaces: ({ ask }) => ask === "talon" };
}

/** Enter a place again. The question that was open waits. */
export function reentering(state, place) {
  const { table, first, replaces } = emptied(state.table, place);
  const waiting = state.questions.filter((each) => !replaces(each));
  return settled({ ...state, table, questions: [...first, ...waiting] });
}

/** The table after these moves, with the effect of each. Null if one does not fit. */
export function along(table, moves) {
  const effects = [];
  let reached = table;
  for (const move of moves) {
    effects.push(effectOf(reached, move));
    if (!effects.at(-1)) return null;
    reached = forward(reached, effects.at(-1));
  }
  return { table: reached, effects };
}

/** The advice goes on if the moves are its next step. Null if they do not fit. */
export function moved(state, moves) {
  const made = along(state.table, moves);
  if (!made) return null;
  const { table, effects } = made;
  const [step, ...steps] = state.advice?.steps ?? [];
  const meant = step && along(state.table, step.moves).effects;
  const follows =
    meant?.length === effects.length && effects.every((each, at) => isSameMove(each, meant[at]));
  const advice = follows && steps.length ? { ...state.advice, steps, aside: "" } : null;
  const [source, , size] = effects.at(-1);
  const drawn = source === "stock" ? table.places.waste.slice(-size).reverse() : [];
  const questions = drawn.filter((id) => !table.faces[id]).map(ofCard);
  return settled({ ...state, table, advice, questions });
}

/** A card that was being named is asked for again after the corrections. */
export const checking = (state) => ({ ...state, mode: "check", advice: null, questions: [] });
export const playing = (state) => settled({ ...state, mode: "play", advice: null });
