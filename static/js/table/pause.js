// The clock runs only while the cards show. They are covered by Pause, and on a page out of sight.

import { lasting } from "../storage.js";
import { PULSE_MS } from "./waiting.js";

/** Names the game that was paused by hand, so that it stays so in another tab or after a reload. */
const KEY = "paused";

export class Pause {
  #byHand;
  #gone = false;
  #showingSince = Date.now();

  constructor(game, name) {
    Object.assign(this, { game, name });
    this.#byHand = lasting.read(KEY) === name;
    // Cards that have never shown here have nothing to tell the referee.
    game.covered = this.#covers;
    if (!game.covered && game.timed && !game.referee.empty) game.note("resume");
    this.#keepRunning();
    game.addEventListener("answered", () => {
      this.#update();
      this.#keepRunning();
    });
    game.addEventListener("played", () => this.#pulse());
    setInterval(() => this.#pulse(), PULSE_MS);
    document.addEventListener("visibilitychange", () => this.#update());
    for (const event of ["pagehide", "pageshow"]) {
      addEventListener(event, () => {
        this.#gone = event === "pagehide";
        this.#update();
        if (this.#gone) game.referee.flush();
      });
    }
    addEventListener("storage", ({ key, oldValue, newValue }) => {
      if (key !== KEY) return;
      // Pausing another game does not uncover this one.
      if (newValue ? newValue.includes(name) : oldValue.includes(name)) this.#choose(!!newValue);
    });
  }

  get #covers() {
    return this.game.playable && (this.#byHand || this.#gone || document.hidden);
  }

  toggle() {
    if (!this.game.playable) return;
    this.#choose(!this.#byHand);
    lasting.write(KEY, this.#byHand ? this.name : null);
  }

  #choose(byHand) {
    this.#byHand = byHand;
    this.#update();
  }

  #update() {
    const { game } = this;
    const covered = this.#covers;
    if (covered !== game.covered) {
      this.#showingSince = Date.now();
      if (game.timed) game.note(covered ? "pause" : "resume");
      game.cover(covered);
    }
    this.#pulse();
  }

  /** Another page may have paused the game while its cards were showing here. */
  #keepRunning() {
    const { game } = this;
    if (game.facts.paused !== "1" || game.covered || game.referee.actions.length) return;
    game.note("resume", this.#showingSince);
  }

  #pulse() {
    const { timed, covered, referee } = this.game;
    referee.pulse(timed && !covered);
  }
}
