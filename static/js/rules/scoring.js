// Points and the clock, as in the engine's scoring.py.

import { isFoundation } from "../cards/position.js";

export const TO_FOUNDATION = 10;
const WASTE_TO_PILE = 5;
const TURN_UP = 5;
const FROM_FOUNDATION = -15;
const TURN_WASTE_OVER = { 1: -100, 3: 0 };
export const LONGEST_GAP_MS = 120_000;

export function pointsFor([source, target, , turned], draw) {
  if (target === "stock") return TURN_WASTE_OVER[draw];
  if (isFoundation(target)) return TO_FOUNDATION + TURN_UP * turned;
  if (isFoundation(source)) return FROM_FOUNDATION;
  return source === "waste" ? WASTE_TO_PILE : TURN_UP * turned;
}

export const timeBonus = (seconds) => (seconds >= 30 ? Math.floor(700_000 / seconds) : 0);
