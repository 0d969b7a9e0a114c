// The time since an offline game's last action, for as long as some tab has been showing its cards.
// Each such tab adds to one stored reading every second, so a crash costs a second at most.

import { LONGEST_GAP_MS } from "../rules/scoring.js";
import { HEARTBEAT_MS } from "../sync/waiting-moves.js";

export class Stopwatch {
  #running = false;

  constructor(store, key) {
    Object.assign(this, { store, key });
  }

  get reading() {
    const { key, ms, at } = { ...this.store.read("clock") };
    if (key !== this.key || !Number.isInteger(ms)) return 0;
    const since = Date.now() - at;
    return Math.min(ms + (at && since > 0 && since < 3 * HEARTBEAT_MS ? since : 0), LONGEST_GAP_MS);
  }

  heartbeat(running) {
    if (running || this.#running) this.#set(this.reading, running);
  }

  /** An action takes the reading, and starts it again. */
  take() {
    const { reading } = this;
    this.#set(0, this.#running);
    return reading;
  }

  #set(ms, running) {
    this.#running = running;
    this.store.write("clock", { key: this.key, ms, at: running ? Date.now() : null });
  }
}
