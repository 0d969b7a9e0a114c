// The clock runs only while the cards show. They are covered by Pause, and on a page out of sight.

import { inThisBrowser } from "../lib/storage.js";
import { HEARTBEAT_MS } from "../sync/waiting-moves.js";

export class Pause {
  #byHand;
  #gone = false;
  /** When the cards were last covered or uncovered. */
  #since = Date.now();

  /** A pause by hand is kept under the game's name, so it holds in other tabs and after a reload. */
  constructor(game, name) {
    Object.assign(this, { game, key: `paused:${name}` });
    this.#byHand = Boolean(inThisBrowser.read(this.key));
    // Cards that have never shown here have nothing to tell the backend.
    game.covered = this.#covers;
    if (!game.covered && game.timed && !game.backend.empty) game.note("resume");
    this.#keepRunning();
    game.addEventListener("answered", ({ detail }) => {
      this.#update();
      // The pause was refused with the rest, because this page was behind.
      const runs = game.timed && game.facts.paused !== "1" && !game.backend.actions.length;
      if (this.#byHand && detail.changed && runs) game.note("pause", this.#since);
      this.#keepRunning();
    });
    game.addEventListener("played", () => this.#heartbeat());
    setInterval(() => this.#heartbeat(), HEARTBEAT_MS);
    document.addEventListener("visibilitychange", () => {
      this.#update();
      // A phone may freeze the page at any moment from now.
      if (document.hidden) game.backend.flush();
    });
    for (const event of ["pagehide", "pageshow"]) {
      addEventListener(event, () => {
        this.#gone = event === "pagehide";
        this.#update();
        if (this.#gone) game.backend.flush();
      });
    }
    addEventListener("storage", ({ key, newValue }) => {
      if (key === this.key) this.#choose(Boolean(newValue));
    });
  }

  get #covers() {
    return this.game.playable && (this.#byHand || this.#gone || document.hidden);
  }

  toggle() {
    if (!this.game.playable) return;
    this.#choose(!this.#byHand);
    inThisBrowser.write(this.key, this.#byHand || null);
  }

  #choose(byHand) {
    this.#byHand = byHand;
    this.#update();
  }

  #update() {
    const { game } = this;
    const covered = this.#covers;
    if (covered !== game.covered) {
      this.#since = Date.now();
      if (game.timed) game.note(covered ? "pause" : "resume");
      game.cover(covered);
    }
    this.#heartbeat();
  }

  /** Another page may have paused the game while its cards were showing here. */
  #keepRunning() {
    const { game } = this;
    if (game.facts.paused !== "1" || game.covered || game.backend.actions.length) return;
    game.note("resume", this.#since);
  }

  #heartbeat() {
    const { timed, covered, backend } = this.game;
    backend.heartbeat(timed && !covered);
  }
}
