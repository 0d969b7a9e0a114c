// Arrows over the table: the move that was made, and a better line.

import { symbol } from "../cards/cards.js";
import { forward, turnsStock } from "../cards/position.js";
import { spotsIn } from "./geometry.js";

const MOST_SHOWN = 3;

function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

export class Arrows {
  #shown = [];

  constructor(view) {
    this.view = view;
    this.layer = shape("svg", { class: "arrows", "aria-hidden": true });
    view.felt.append(this.layer);
    view.felt.addEventListener("refit", () => this.show(...this.#shown));
  }

  /** `made` is one effect and `better` a list of them, both from the table on show. */
  show(made, better = []) {
    this.#shown = [made, better];
    const steps = this.#cardMoves(better).slice(0, MOST_SHOWN);
    const drawn = steps.map((step, index) =>
      this.#arrow("better", step, steps.length > 1 ? index + 1 : ""),
    );
    if (made) drawn.push(this.#arrow("made", { table: this.view.table, effect: made }));
    // Every label goes above every arrow.
    this.layer.replaceChildren(...drawn.map(([line]) => line), ...drawn.map(([, tag]) => tag));
  }

  /** Each with the table that it is made on. A card still to be turned to is named. */
  #cardMoves(effects) {
    const steps = [];
    let { table } = this.view;
    const showing = table.places.waste.at(-1);
    for (const effect of effects) {
      const id = table.places[effect[0]].at(-effect[2]);
      const inStock = effect[0] === "waste" && id !== showing && `${symbol(table.faces[id])}\ufe0e`;
      if (!turnsStock(effect)) steps.push({ table, effect, inStock });
      table = forward(table, effect);
    }
    return steps;
  }

  #arrow(kind, { table, effect, inStock }, number) {
    const { geometry } = this.view;
    const { w, h, slots } = geometry;
    const [source, target, size] = effect;
    const spot = (at, place) => spotsIn(geometry, at, place).at(-size);
    const from = inStock ? slots.stock : spot(table, source);
    const to = spot(forward(table, effect), target);
    // It leaves from below the card's name, so that the name stays readable.
    const start = { x: from.x + w / 2, y: from.y + h * (size > 1 ? 0.3 : 0.6) };
    const end = { x: to.x + w / 2, y: to.y + h * 0.35 };
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    // The two kinds bow opposite ways, so that neither hides the other.
    const bow = kind === "made" ? -0.16 : 0.16;
    const bend = { x: start.x + dx / 2 - dy * bow, y: start.y + dy / 2 + dx * bow };
    const angle = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
    const tip = Math.max(6, w * 0.13);
    const d = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
    const line = shape(
      "g",
      { class: kind },
      shape("path", { class: "edge", d }),
      shape("path", { class: "shaft", d }),
      shape("path", {
        class: "head",
        d: `M${tip} 0L${-tip} ${tip}V${-tip}Z`,
        transform: `translate(${end.x} ${end.y}) rotate(${angle})`,
      }),
    );
    // Each label lies at its own point of the curve, since arrows may share one.
    const t = number ? 0.1 + 0.2 * number : 0.5;
    const along = (axis) =>
      (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * bend[axis] + t * t * end[axis];
    const label = [number, inStock].filter(Boolean).join(". ");
    return [line, label && this.#tag(along("x"), along("y"), label)];
  }

  #tag(x, y, label) {
    const size = Math.max(11, this.view.geometry.w * 0.16);
    const [width, height] = [size * (1 + 0.5 * label.length), size * 1.5];
    const left = Math.max(0, Math.min(x - width / 2, this.view.geometry.width - width));
    return shape(
      "g",
      { transform: `translate(${left} ${Math.max(0, y - height / 2)})` },
      shape("rect", { width, height, rx: height / 2 }),
      shape("text", { x: width / 2, y: size * 1.1, "font-size": size }, label),
    );
  }
}
