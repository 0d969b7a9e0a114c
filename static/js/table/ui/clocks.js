// The game's clock, and the countdown to the next daily. The server keeps the real time.

import { $, write } from "../../lib/dom.js";
import { secondsAhead } from "../../lib/zone.js";
import { LONGEST_GAP_MS } from "../../rules/scoring.js";

const two = (number) => String(number).padStart(2, "0");

export function asClock(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${lead}:${two(seconds % 60)}`;
}

export class Clock {
  #element = $("clock");
  #start = 0;
  #limit = 0;
  #since = 0;
  #held = false;

  constructor() {
    setInterval(() => this.#tick(), 250);
  }

  get #now() {
    return Math.min(this.#start + (this.#held ? 0 : Date.now() - this.#since), this.#limit);
  }

  set(start, limit) {
    [this.#start, this.#limit, this.#since] = [start, limit, Date.now()];
    this.#tick();
  }

  /** Like set(), but a paused clock is not seen to move for the sake of a few milliseconds. */
  agree(time, limit) {
    this.set(Math.abs(time - this.#now) < 1000 ? this.#now : time, limit);
  }

  hold(held) {
    this.set(this.#now, this.#limit);
    this.#held = held;
  }

  /** An action runs the clock for two more minutes at most. */
  extend() {
    this.set(this.#now, this.#now + LONGEST_GAP_MS);
  }

  #tick() {
    write(this.#element, asClock(this.#now));
  }
}

/** It looks every second, since a timer stands still while a device sleeps. */
export function countDown(seconds, atMidnight) {
  const end = Date.now() + (seconds - secondsAhead()) * 1000;
  const tick = () => (Date.now() < end ? setTimeout(tick, 1000) : atMidnight());
  tick();
}
