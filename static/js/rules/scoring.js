// Points and the clock, as in the engine's scoring.py.

import { isFoundation } from "../cards/position.js";

const TO_FOUNDATION = 10;
const WASTE_TO_PILE = 5;
const TURN_UP = 5;
const FROM_FOUNDATION = -15;
const TURN_WASTE_OVER = { 1: -100, 3: 0 };
const VEGAS_STAKE = 52;
const VEGAS_PER_CARD = 5;
export const LONGEST_GAP_MS = 120_000;

export const perCardHome = ({ vegas }) => (vegas ? VEGAS_PER_CARD : TO_FOUNDATION);

export function pointsFor([source, target, , turned], { draw, vegas }) {
  if (vegas) return VEGAS_PER_CARD * (isFoundation(target) - isFoundation(source));
  if (target === "stock") return TURN_WASTE_OVER[draw];
  if (isFoundation(target)) return TO_FOUNDATION + TURN_UP * turned;
  if (isFoundation(source)) return FROM_FOUNDATION;
  return source === "waste" ? WASTE_TO_PILE : TURN_UP * turned;
}

export const scoreFor = (points, penalty, { vegas }) =>
  vegas ? points - VEGAS_STAKE : Math.max(0, points - penalty);

export const timeBonus = (seconds, { vegas }) =>
  seconds >= 30 && !vegas ? Math.floor(700_000 / seconds) : 0;
