// Moves that the page makes for the player: safe cards going home, and Finish.

import { chosen } from "../lib/dom.js";
import { broughtBack } from "../rules/history.js";
import { effectOf, foundationFor, safeCards, wordFor } from "../rules/moves.js";

const STEP_MS = 130;

export class Automatic {
  /** Safe cards follow the player's last move home. Never after an undo, which Redo must outlast. */
  #following = false;
  /** The player has asked for every safe card, even one that they brought back. */
  #sweeping = false;
  #timer = 0;

  /** Nothing moves while `mustWait` says so. */
  constructor(game, mustWait) {
    Object.assign(this, { game, mustWait });
    game.addEventListener("played", ({ detail }) => this.#played(detail));
    game.addEventListener("answered", ({ detail }) => {
      if (detail.changed) this.#following = false;
      this.#soon();
    });
    game.addEventListener("covered", () => this.#soon());
    this.#soon();
  }

  /** Send home all that can safely go, as one move. False if nothing can. */
  sweep() {
    const word = this.#next(true);
    if (!word || !this.game.play(word)) return false;
    this.#following = this.#sweeping = true;
    return true;
  }

  /** The player has just changed the settings. */
  review() {
    const { steps, place } = this.game.state;
    this.#following = chosen("autoHome") && place > 0 && place === steps.length;
    this.#sweeping = false;
    this.#soon();
  }

  #played({ before, words, automatic, elsewhere }) {
    const effect = effectOf(before, words[0]);
    if (elsewhere || !automatic) {
      this.#following = effect && !elsewhere && chosen("autoHome");
      this.#sweeping = false;
    }
    this.#soon();
  }

  #next(sweeping = this.#sweeping) {
    const { table, state } = this.game;
    const id = safeCards(table).find((each) => sweeping || !broughtBack(state).has(each));
    return id === undefined ? null : wordFor(table, id, foundationFor(table, id));
  }

  #soon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#step(), STEP_MS);
  }

  #step() {
    const { game } = this;
    const finishes = chosen("autoFinish") && game.finishable && game.settled;
    if (!game.playable || game.covered || !(finishes || this.#following)) return;
    const word = this.#following && this.#next();
    if (this.mustWait()) this.#soon();
    else if (finishes) game.play("finish");
    else if (word) game.playAlong(word);
    // Until then, a card that is still turning may be the next.
    else if (game.settled) this.#following = false;
  }
}
