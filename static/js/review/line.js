// A line of moves, a step at a time: templates/review/line.html.

import { forward } from "../cards/position.js";
import { aria } from "../lib/dom.js";

export class Line {
  #at = 0;

  /** `show` gets the table before a step, the step's effects, and its number from 0. */
  constructor(element, start, show) {
    this.show = show;
    this.steps = JSON.parse(element.dataset.effects);
    this.texts = [...element.querySelectorAll("p")];
    this.buttons = [...element.querySelectorAll("button")];
    this.tables = [start];
    for (const step of this.steps) this.tables.push(step.reduce(forward, this.tables.at(-1)));
    for (const button of this.buttons) {
      button.addEventListener("click", () => this.goTo(this.#at + Number(button.value)));
    }
  }

  goTo(step) {
    if (!this.tables[step]) return;
    this.#at = step;
    this.texts.forEach((text, at) => {
      text.hidden = at !== step;
    });
    for (const button of this.buttons) {
      aria(button, "disabled", !this.tables[step + Number(button.value)] || null);
    }
    this.show(this.tables[step], this.steps[step] ?? [], step);
  }
}
