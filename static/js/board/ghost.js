// A faint copy of a hint's cards, which slides to where they should go.

import { forward, turnsStock } from "../cards/position.js";
import { spotsIn } from "./geometry.js";

const SLIDE = { duration: 1700, iterations: 3, easing: "ease-in-out" };

export class Ghost {
  #copies = [];
  #shown = "";

  constructor(view) {
    this.view = view;
  }

  /** With no effect it is cleared. With `still` it does not slide, and shows only on an empty place. */
  show(effect, still) {
    const { table, geometry, spots, cards, felt } = this.view;
    const [source, target, size] = effect ?? [];
    const count = effect && turnsStock(effect) ? 1 : size;
    const ids = effect ? table.places[source].slice(-count) : [];
    const ends = effect && spotsIn(geometry, forward(table, effect), target).slice(-count);
    const key = JSON.stringify([ids.map((id) => spots[id]), ends]);
    if (key === this.#shown) return;
    this.#shown = key;
    for (const copy of this.#copies) copy.remove();
    this.#copies = ids.map((id, at) => {
      const copy = document.createElement("div");
      const [from, to] = [spots[id], ends[at]].map(({ x, y }) => `${x}px ${y}px`);
      copy.className = "ghost";
      copy.setAttribute("aria-hidden", true);
      if (source !== "stock" && target !== "stock") {
        copy.dataset.suit = table.faces[id]?.[1];
        copy.append(...cards[id].cloneNode(true).childNodes);
      }
      copy.style.translate = to;
      felt.append(copy);
      const frames = [
        { translate: from, opacity: 0.9 },
        { translate: to, opacity: 0.9, offset: 0.6 },
        { translate: to, opacity: 0 },
      ];
      if (still) copy.classList.toggle("resting", !table.places[target].length);
      else copy.animate(frames, SLIDE);
      return copy;
    });
  }
}
