// The waste and the stock in the order that they are drawn, as far as they have been seen.

import { symbol } from "../cards/cards.js";
import { reachable, top } from "../cards/position.js";
import { writeWithCards } from "./named-cards.js";

/** With `pick`, a known card that can be reached is a button, which gives it the number of draws. */
export function showStock(element, table, isKnown, pick) {
  const ids = [...table.places.waste, ...[...table.places.stock].reverse()];
  const draws = reachable(table);
  const cards = ids.map((id) => {
    const isButton = pick && isKnown(id) && draws.has(id);
    const card = document.createElement(isButton ? "button" : "span");
    card.classList.toggle("far", !draws.has(id));
    card.classList.toggle("on-top", id === top(table, "waste"));
    if (isKnown(id)) writeWithCards(card, symbol(table.faces[id]));
    else card.append("?");
    if (isButton) card.addEventListener("click", () => pick(draws.get(id)));
    return card;
  });
  const groups = [];
  while (cards.length) {
    groups.push(document.createElement("div"));
    groups.at(-1).append(...cards.splice(0, table.draw));
  }
  element.dataset.draw = table.draw;
  element.replaceChildren(...groups);
}
