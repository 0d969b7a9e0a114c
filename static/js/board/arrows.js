// Arrows over the table: the move that was made, and a better one.

import { forward, top } from "../cards/position.js";
import { spotsIn } from "./geometry.js";
import { faceLabel } from "./rank-letters.js";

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

  /** `made` is one effect. `better` is a card's, after those of any draws that lead to it. */
  show(made, better = []) {
    this.#shown = [made, better];
    const drawn = better.length ? [this.#arrow("better", this.#afterDraws(better))] : [];
    if (made) drawn.push(this.#arrow("made", { table: this.view.table, effect: made }));
    // Every label goes above every arrow.
    this.layer.replaceChildren(...drawn.map(([line]) => line), ...drawn.map(([, tag]) => tag));
  }

  /** A card that must first be drawn is named. */
  #afterDraws(effects) {
    const table = effects.slice(0, -1).reduce(forward, this.view.table);
    const effect = effects.at(-1);
    const isDrawn = effects.length > 1 && effect[0] === "waste";
    return {
      table,
      effect,
      inStock: isDrawn && `${faceLabel(table.faces[top(table, "waste")])}\ufe0e`,
    };
  }

  #arrow(kind, { table, effect, inStock }) {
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
    const middle = (axis) => (start[axis] + 2 * bend[axis] + end[axis]) / 4;
    return [line, inStock ? this.#tag(middle("x"), middle("y"), inStock) : ""];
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
