// What the page knows of a game with real cards, and how each thing that the player does changes it.
//
// A state is { table, rules, began, questions, mode, advice }. Its mode is "start", "check", "play",
// "ending" or "counted", and shows once its questions are answered. With no advice, it is asked for.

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

/** Enter a place again. The question that was open waits. */
export function reentering(state, place) {
  let { table } = state;
  let first = [{ ask: "talon" }];
  if (isPile(place)) [table, first] = [entry.cleared(table, place), [ofPile(place)]];
  if (isFoundation(place))
    [table, first] = [FOUNDATIONS.reduce(entry.cleared, table), OF_FOUNDATIONS];
  const gone = state.table.places[place];
  const isAnswered = ({ ask, pile, id }) =>
    pile === place ||
    (isPile(place) && gone.includes(id)) ||
    first.some((each) => each.ask === ask && !pile);
  return settled({
    ...state,
    table,
    questions: [...first, ...state.questions.filter((each) => !isAnswered(each))],
  });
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
