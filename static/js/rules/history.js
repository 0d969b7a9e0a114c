// Undo and Redo are one list of steps and a place in it, as in the engine. A state is
// { table, steps, place, penalty, price }, and a step is { effect, points, automatic }: its effect
// is null for a restart, and its points are those after it.

import { backward, forward, isFoundation, top } from "../cards/position.js";
import { effectOf } from "./moves.js";
import { pointsFor, scoreFor } from "./scoring.js";

/** These tell the server whether the cards are showing. They are no part of the game. */
const isClockSignal = ({ word }) => word === "pause" || word === "resume";
export const movesIn = (actions) => actions.filter((action) => !isClockSignal(action));

export const pointsOf = ({ steps, place }) => steps[place - 1]?.points ?? 0;
export const scoreOf = (state) => scoreFor(pointsOf(state), state.penalty, state.table);
/** Points that paid for hints and that Undo or Restart then took back. They are earned first. */
export const owedOf = (state) => Math.max(0, state.penalty - pointsOf(state));

/** The effects of the moves that lead from the deal to the table. */
export function standing({ steps, place }) {
  const effects = steps.slice(0, place).map(({ effect }) => effect);
  return effects.slice(effects.lastIndexOf(null) + 1);
}

/** The cards that a standing move took off a foundation. */
export function broughtBack(state) {
  const ids = new Set();
  let { table } = state;
  for (const effect of standing(state).reverse()) {
    const [source, target] = effect;
    if (isFoundation(source)) ids.add(top(table, target));
    table = backward(table, effect);
  }
  return ids;
}

/** How many steps one press of Undo takes back: a move, with its automatic ones. */
export function toUndo({ steps, place }) {
  let from = place - 1;
  while (from > 0 && steps[from].automatic) from -= 1;
  return place && place - from;
}

export function toRedo({ steps, place }) {
  let to = Math.min(place + 1, steps.length);
  while (steps[to]?.automatic) to += 1;
  return to - place;
}

function redo(state) {
  const { table, steps, place } = state;
  if (place === steps.length) return null;
  const { effect } = steps[place];
  const next = effect ? forward(table, effect) : standing(state).reduceRight(backward, table);
  return { ...state, table: next, place: place + 1 };
}

function undo(state) {
  if (!state.place) return null;
  const before = { ...state, place: state.place - 1 };
  const { effect } = state.steps[before.place];
  const { table } = state;
  return {
    ...before,
    table: effect ? backward(table, effect) : standing(before).reduce(forward, table),
  };
}

const make = (state, step) =>
  redo({ ...state, steps: [...state.steps.slice(0, state.place), step] });

/** The state after an action, or null if it does not fit or cannot be foreseen. */
export function after(state, action) {
  const { word, automatic = false } = action;
  if (isClockSignal(action)) return state;
  if (word === "shown") return { ...state, penalty: state.penalty + state.price, price: 0 };
  if (word === "undo") return undo(state);
  if (word === "redo") return redo(state);
  if (word === "restart") {
    return standing(state).length ? make(state, { effect: null, points: 0, automatic }) : null;
  }
  const effect = effectOf(state.table, word);
  if (!effect) return null;
  // A loss takes no more than the score shows.
  const most = Math.max(0, pointsOf(state) - state.penalty);
  const points = pointsOf(state) + Math.max(pointsFor(effect, state.table), -most);
  return make(state, { effect, points, automatic });
}

/** Stops at a word that cannot be foreseen, such as "finish". */
export function afterAll(state, actions) {
  let reached = state;
  for (const action of actions) {
    const next = after(reached, action);
    if (!next) return { ...reached, stoppedAt: action.word };
    reached = next;
  }
  return reached;
}

/** Read the server's list of steps. */
export function readSteps(text) {
  const { steps, place } = JSON.parse(text);
  const named = ([effect, points, automatic]) => ({ effect, points, automatic: automatic > 0 });
  return { steps: steps.map(named), place };
}
