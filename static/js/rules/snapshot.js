// An offline game as its log gives it: what the server's snapshot is for any other.
// A snapshot is { state, stockSeen, begun, elapsed, finished }. Its state is as in history.js, and
// `finished` counts the cards that Finish sent home.

import { FOUNDATIONS, isOrderFree, readRules } from "../cards/position.js";
import { finished, finishingLine } from "./finish.js";
import { after, pointsOf, standing } from "./history.js";
import { dealt } from "./known-deal.js";
import { perCardHome, scoreFor, timeBonus } from "./scoring.js";
import { isDeadEnd } from "./stuck.js";

const WORD = /^(draw|undo|redo|restart|finish|advice|[A2-9TJQK][CDHS]-(F[1-4]?|[1-7]))$/;

/** Where the answer would tell of the stock's order, it waits until that is known. */
const lineOf = ({ state: { table }, stockSeen }) =>
  !table.won && (stockSeen || isOrderFree(table)) ? finishingLine(table) : null;

export const isFinishable = (snapshot) => lineOf(snapshot) !== null;
export const isStuck = ({ state, stockSeen }) => stockSeen && isDeadEnd(state.table);
export const movesOf = ({ state }) => standing(state).length;

export const pointsIn = ({ state, finished }) =>
  pointsOf(state) + perCardHome(state.table) * finished;
export const bonusOf = ({ state, elapsed }) =>
  state.table.won ? timeBonus(Math.floor(elapsed / 1000), state.table) : 0;
export const scoreIn = (snapshot) =>
  scoreFor(pointsIn(snapshot), 0, snapshot.state.table) + bonusOf(snapshot);

/** The snapshot after an action, { word, gap, automatic }, or null if it is not legal. */
export function afterAction(snapshot, action) {
  const { word, gap } = action;
  const { table } = snapshot.state;
  if (table.won || !WORD.test(word)) return null;
  const timed = { ...snapshot, elapsed: snapshot.elapsed + (snapshot.begun ? gap : 0) };
  if (word === "advice") return timed;
  if (word === "finish") {
    const line = lineOf(snapshot);
    const cards = 52 - FOUNDATIONS.flatMap((place) => table.places[place]).length;
    const state = { ...snapshot.state, table: finished(table) };
    return line && { ...timed, state, finished: cards };
  }
  const state = after(snapshot.state, action);
  const stockSeen = snapshot.stockSeen || !state?.table.places.stock.length;
  return state && { ...timed, state, stockSeen, begun: true };
}

/** Null if the record is damaged. */
export function replay({ deal, draw, passes, scoring, words = [], gaps = [], automatic = [] }) {
  const faces = String(deal).split(" ");
  const isPack = faces.length === 52 && faces.every((face) => /^[A2-9TJQK][CDHS]$/.test(face));
  const isLog = [words, gaps, automatic].every(Array.isArray) && words.length === gaps.length;
  if (!isPack || new Set(faces).size < 52 || ![1, 3].includes(draw) || !isLog) return null;
  if (!gaps.every((gap) => Number.isInteger(gap) && gap >= 0)) return null;
  if (passes && ![1, 2, 3].includes(passes)) return null;
  const table = dealt(faces, readRules({ draw, passes, scoring }));
  const state = { table, steps: [], place: 0, penalty: 0, price: 0 };
  return words.reduce(
    (snapshot, word, at) =>
      snapshot && afterAction(snapshot, { word, gap: gaps[at], automatic: automatic.includes(at) }),
    { state, stockSeen: false, begun: false, elapsed: 0, finished: 0 },
  );
}
