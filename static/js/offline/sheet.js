// An offline game as its log gives it: what the server's snapshot is for any other.
// A sheet is { state, stockSeen, begun, elapsed, finished }. Its state is as in history.js, and
// `finished` counts the cards that Finish sent home.

import { after, pointsOf, standing } from "../table/history.js";
import { FOUNDATIONS } from "../table/position.js";
import { dealt } from "./cards.js";
import { isDeadEnd } from "./dead-end.js";
import { finished, finishingLine } from "./finish.js";

const WORD = /^(draw|undo|redo|restart|finish|advice|[A2-9TJQK][CDHS]-(F[1-4]?|[1-7]))$/;

/** In Draw 3 the answer would tell of the stock's order, so it waits until that is known. */
const lineOf = ({ state: { table }, stockSeen }) =>
  !table.won && (stockSeen || table.draw === 1) ? finishingLine(table) : null;

export const isFinishable = (sheet) => lineOf(sheet) !== null;
export const isStuck = ({ state, stockSeen }) => stockSeen && isDeadEnd(state.table);
export const movesOf = ({ state }) => standing(state).length;

export function pointsIn(sheet) {
  return pointsOf(sheet.state) + 10 * sheet.finished;
}

export function bonusOf({ state, elapsed }) {
  const seconds = Math.floor(elapsed / 1000);
  return state.table.won && seconds >= 30 ? Math.floor(700_000 / seconds) : 0;
}

/** The sheet after an action, { word, gap, automatic }, or null if it is not legal. */
export function write(sheet, action) {
  const { word, gap } = action;
  const { table } = sheet.state;
  if (table.won || !WORD.test(word)) return null;
  const timed = { ...sheet, elapsed: sheet.elapsed + (sheet.begun ? gap : 0) };
  if (word === "advice") return timed;
  if (word === "finish") {
    const line = lineOf(sheet);
    const cards = 52 - FOUNDATIONS.flatMap((place) => table.places[place]).length;
    const state = { ...sheet.state, table: finished(table) };
    return line && { ...timed, state, finished: cards };
  }
  const state = after(sheet.state, action);
  const stockSeen = sheet.stockSeen || !state?.table.places.stock.length;
  return state && { ...timed, state, stockSeen, begun: true };
}

/** Null if the record is damaged. */
export function replay({ deal, draw, words = [], gaps = [], automatic = [] }) {
  const faces = String(deal).split(" ");
  const isPack = faces.length === 52 && faces.every((face) => /^[A2-9TJQK][CDHS]$/.test(face));
  const isLog = [words, gaps, automatic].every(Array.isArray) && words.length === gaps.length;
  if (!isPack || new Set(faces).size < 52 || ![1, 3].includes(draw) || !isLog) return null;
  if (!gaps.every((gap) => Number.isInteger(gap) && gap >= 0)) return null;
  const state = { table: dealt(faces, draw), steps: [], place: 0, penalty: 0, price: 0 };
  return words.reduce(
    (sheet, word, at) =>
      sheet && write(sheet, { word, gap: gaps[at], automatic: automatic.includes(at) }),
    { state, stockSeen: false, begun: false, elapsed: 0, finished: 0 },
  );
}
