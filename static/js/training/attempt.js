// A try at a puzzle: the moves so far. It ends with the first move that would turn up a card.

import { forward, isSameMove } from "../cards/position.js";
import { effectOf } from "../rules/moves.js";

export class Attempt {
  words = [];
  isOver = false;
  #tables;

  /** Making the `mistake` again, as the first move, also ends it. */
  constructor(table, mistake) {
    this.#tables = [table];
    this.mistake = mistake;
  }

  get table() {
    return this.#tables.at(-1);
  }

  /** Gives the move's effect, or null if it does not fit. */
  play(word) {
    const { table } = this;
    const effect = !this.isOver && effectOf(table, word);
    if (!effect) return null;
    const [source, target, size, turned] = effect;
    const repeats = !this.words.length && source !== "stock" && isSameMove(effect, this.mistake);
    this.isOver = Boolean(turned) || repeats;
    this.words.push(word);
    // The page is never told the new card, so it stays face down.
    this.#tables.push(forward(table, [source, target, size, 0]));
    return effect;
  }

  undo() {
    if (this.isOver || !this.words.pop()) return;
    this.#tables.pop();
  }

  giveUp() {
    [this.words, this.isOver] = [[], true];
  }
}
