// The keys that answer a question, by tap or by keyboard.

import { shortcutOf } from "../board/keys.js";
import { writeWithCards } from "../board/named-cards.js";
import { aria, chosen } from "../lib/dom.js";

export class Keypad {
  #keys = [];
  /** What may still be typed of a card that is already chosen, such as the "0d" of "10d". */
  #rest = "";

  constructor(element, press) {
    this.element = element;
    element.addEventListener("click", ({ target }) => {
      const key = this.#keys[target.closest("button")?.value];
      if (key?.table) press(key);
    });
    // Before the board, whose own letters and digits would move its cursor.
    const type = (event) => {
      const { key: letter, chord } = shortcutOf(event);
      if (chord || letter.length !== 1 || letter === " " || !chosen("shortcuts")) return;
      const isRest = this.#rest.includes(letter);
      this.#rest = isRest ? this.#rest.split(letter)[1] : "";
      if (isRest || this.#keys.length) event.stopPropagation();
      const key = this.#keys.find(({ typed }) => typed?.includes(letter));
      if (isRest || !key?.table || event.repeat) return;
      this.#rest =
        (letter === "1" && key.typed === "t1" ? "0" : "") + (key.suit ?? "").toLowerCase();
      press(key);
    };
    document.addEventListener("keydown", type, true);
  }

  /** questions.js says what a key is. */
  show(keys) {
    this.#keys = keys;
    const button = ({ label, name, wide, isMarked, table }, at) => {
      const properties = { type: "button", className: "button", value: at, disabled: !table };
      const element = Object.assign(document.createElement("button"), properties);
      element.classList.toggle("long", Boolean(wide));
      aria(element, "label", name ?? null);
      aria(element, "current", isMarked || null);
      writeWithCards(element, `${label}`);
      return element;
    };
    this.element.replaceChildren(...keys.map(button));
  }
}
