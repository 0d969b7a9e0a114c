// The keys that answer a question, by tap or by keyboard.

import { writeWithCards } from "../board/named-cards.js";
import { aria, chosen } from "../lib/dom.js";

export class Keypad {
  #keys = [];

  constructor(element, press) {
    this.element = element;
    element.addEventListener("click", ({ target }) => {
      const key = this.#keys[target.closest("button")?.value];
      if (key?.table) press(key);
    });
    // Before the board, whose own letters and digits would move its cursor.
    const type = (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey) && event.key.length === 1;
      const key = this.#keys.find(({ typed }) => typed?.includes(event.key.toLowerCase()));
      if (!this.#keys.length || !isPlain || event.key === " " || !chosen("shortcuts")) return;
      event.stopPropagation();
      if (key?.table && !event.repeat) press(key);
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
