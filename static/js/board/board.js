// The cards on screen, played by mouse, touch, keyboard or screen reader. It knows no rule and no
// network. A page that only shows cards needs no more than the View.

import { Keyboard } from "./keyboard.js";
import { Narrator } from "./narrator.js";
import { Pointer } from "./pointer.js";
import { View } from "./view.js";

export class Board extends View {
  #narrator;
  #keyboard;
  #pointer;
  covered = false;

  constructor(felt, draw, announcer) {
    super(felt, draw);
    this.#narrator = new Narrator(this, announcer);
    this.say = this.#narrator.say;
  }

  /**
   * Start taking input. Call it before the first update(). The controller holds the rules:
   *
   *   isPlayable()        whether any card can be picked up now
   *   movable(place)      the ids of the cards there that can, from the lowest
   *   targets(id)         the places where that card fits
   *   tap({ place, id })  a card, or with no id an empty place, was tapped
   *   drop(id, place)     a card was put down, with no place if it fits none nearby
   *   rightClick()
   */
  connect(controller) {
    this.controller = controller;
    this.#keyboard = new Keyboard(this, controller);
    this.#pointer = new Pointer(this, controller);
  }

  /** Show a table, and tell screen readers what is new. `draw` may choose the motion. */
  update(table, draw = () => this.show(table)) {
    this.covered = false;
    this.#keyboard.keepingFocus(() => {
      draw();
      this.#narrator.update(table);
    });
  }

  /** Show a table without its faces, until the next update. */
  cover(table) {
    this.covered = true;
    this.jumpTo({ ...table, faces: [] });
    this.#narrator.cover();
  }

  /** The card and those on it, or nothing if it cannot be picked up. */
  liftable(id) {
    const cards = this.controller.isPlayable() ? this.controller.movable(this.spots[id].place) : [];
    return cards.includes(id) ? cards.slice(cards.indexOf(id)) : [];
  }

  get isHolding() {
    return this.#pointer.pressing || Boolean(this.felt.querySelector(".held"));
  }

  /** Put back the cards that the keyboard holds, and with `pointerToo` any that are dragged. */
  letGo({ pointerToo = false } = {}) {
    this.#keyboard.letGo();
    if (pointerToo) this.#pointer.letGo();
  }

  focus() {
    this.#keyboard.focus();
  }
}
