// Names and announcements for screen readers.

import { faceUp, isPile, PILES, PLACES } from "../cards/position.js";
import { cardName, describeCard, describePlace, placeName } from "../cards/words.js";
import { _, capital } from "../lib/i18n.js";

const KEPT_LINES = 6;

function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** The cards of a place that a sighted player can read. */
const showing = (table, place) =>
  faceUp(table, place).slice(isPile(place) ? 0 : place === "waste" ? -table.draw : -1);

export class Narrator {
  #read = null;

  constructor(board, announcer) {
    this.board = board;
    this.announcer = announcer;
    for (const [place, slot] of Object.entries(board.slots)) {
      set(slot, { role: "button", tabindex: "-1" });
      set(slot.parentElement, { role: "group", "aria-label": capital(placeName(place)) });
    }
  }

  say = (text) => {
    const { announcer } = this;
    announcer.appendChild(document.createElement("p")).textContent = text;
    if (announcer.children.length > KEPT_LINES) announcer.firstChild.remove();
  };

  /** Say nothing more of the cards, until the next update. */
  cover() {
    const { cards, slots } = this.board;
    for (const each of [...cards, ...Object.values(slots)]) set(each, { "aria-label": null });
    this.announcer.replaceChildren();
  }

  update(table) {
    for (const place of PLACES) this.#label(table, place);
    this.#announceTurned(table);
  }

  #label(table, place) {
    const { cards, slots } = this.board;
    const [shown, free] = [showing(table, place), this.board.controller.movable(place)];
    set(slots[place], { "aria-label": describePlace(table, place) });
    set(slots[place].parentElement, { "aria-owns": shown.map((id) => `c${id}`).join(" ") || null });
    for (const id of table.places[place]) {
      const [seen, playable] = [shown.includes(id), free.includes(id)];
      set(cards[id], {
        role: playable ? "button" : seen ? "img" : null,
        tabindex: playable ? "-1" : null,
        "aria-hidden": seen ? null : "true",
        "aria-label": seen ? describeCard(table, id, place) : null,
      });
    }
  }

  /** A card is named when its face shows, which may be a moment after the move. */
  #announceTurned(table) {
    const readable = (place) => showing(table, place).filter((id) => table.faces[id]);
    const waste = readable("waste").reverse();
    const read = { cards: PLACES.flatMap(readable), waste: waste.join() };
    if (this.#read) {
      for (const pile of PILES) {
        for (const id of readable(pile).filter((each) => !this.#read.cards.includes(each))) {
          this.say(_("Turned up {card} in pile {pile}.", { card: cardName(table, id), pile }));
        }
      }
      if (
        waste[0] === table.places.waste.at(-1) &&
        waste.length &&
        read.waste !== this.#read.waste
      ) {
        const cards = waste.map((id) => cardName(table, id)).join(", ");
        this.say(_("Waste, from the top: {cards}.", { cards }));
      }
    }
    this.#read = read;
  }
}
