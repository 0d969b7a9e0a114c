// The whole game by keyboard. The table is one tab stop, with a cursor that moves inside it.

import { FOUNDATIONS, isFoundation, isPile, PILES } from "../cards/position.js";
import { cardName, placeName } from "../cards/words.js";
import { chosen } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { ignoreSecondPress, watchRepeatedKeys } from "./focus.js";
import { shortcutOf } from "./keys.js";

export class Keyboard {
  #cursor = { place: "stock" };
  #held = null;

  constructor(board, controller) {
    Object.assign(this, { board, controller });
    watchRepeatedKeys();
    document.addEventListener("keydown", (event) => this.#key(event));
    board.felt.addEventListener("focusin", ({ target }) => {
      this.#cursor = board.identify(target) ?? this.#cursor;
    });
    board.felt.addEventListener("pointerdown", () => this.#hold(null));
  }

  letGo() {
    this.#hold(null);
  }

  get #focused() {
    return this.board.felt.contains(document.activeElement);
  }

  /** Redraw the table, and leave the cursor on the place where it was. */
  keepingFocus(redraw) {
    const focused = this.#focused;
    redraw();
    this.#go(this.#cursor.place, this.#cursor.id, focused);
  }

  focus() {
    ignoreSecondPress();
    this.#go(this.#cursor.place, this.#cursor.id);
  }

  #go(place, wanted, focus = true) {
    const cards = this.controller.movable(place);
    const id = cards.includes(wanted) ? wanted : cards.at(-1);
    const element = this.board.cards[id] ?? this.board.slots[place];
    this.#cursor = { place, id };
    for (const stop of this.board.felt.querySelectorAll('[tabindex="0"]')) stop.tabIndex = -1;
    element.tabIndex = 0;
    if (focus) element.focus({ preventScroll: true });
  }

  #key(event) {
    if (document.querySelector("dialog[open]") || event.target.matches("textarea, input")) return;
    const { key, chord } = shortcutOf(event);
    const action = !chord && !this.board.covered && this.#plain(key);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("arrow")) action();
  }

  #plain(key) {
    const focused = this.#focused;
    if (key.startsWith("arrow")) {
      return focused ? () => this.#arrow(key) : () => this.#go(this.#cursor.place);
    }
    if (focused && key === "enter")
      return () => this.#press(() => this.controller.tap(this.#cursor));
    if (focused && key === " ") return () => this.#press(() => this.#pickUp());
    if (key === "escape" && this.#held !== null) return () => this.#putBack();
    return chosen("shortcuts") && this.#letter(key);
  }

  #letter(key) {
    if (key === "d") return () => this.controller.tap({ place: "stock" });
    if (key === "w") return () => this.#go("waste");
    if (key === "f") return () => this.#sendHome(this.#held ?? this.#cursor.id);
    if (isPile(key)) return () => (this.#held === null ? this.#go(key) : this.#putDown(key));
  }

  #arrow(key) {
    const { place, id } = this.#cursor;
    const { slots } = this.board.geometry;
    const byPosition = (a, b) => slots[a].x - slots[b].x || slots[a].y - slots[b].y;
    const upper = [...FOUNDATIONS, "waste", "stock"].sort(byPosition);
    const [row, other] = isPile(place) ? [PILES, upper] : [upper, PILES];
    if (key === "arrowleft" || key === "arrowright") {
      this.#go(row.at((row.indexOf(place) + (key === "arrowleft" ? -1 : 1)) % row.length));
      return;
    }
    const cards = this.#held === null ? this.controller.movable(place) : [];
    const along = cards.length && cards[cards.indexOf(id) + (key === "arrowup" ? -1 : 1)];
    if (cards.length && along !== undefined) this.#go(place, along);
    else if (isPile(place) === (key === "arrowup")) {
      const distance = (each) => Math.abs(slots[each].x - slots[place].x);
      this.#go([...other].sort((a, b) => distance(a) - distance(b))[0]);
    }
  }

  #press(withEmptyHand) {
    if (this.#held === null) withEmptyHand();
    else this.#putDown(this.#cursor.place);
  }

  #pickUp() {
    const { table } = this.board;
    const { place, id } = this.#cursor;
    if (place === "stock") this.controller.tap({ place });
    if (place === "stock" || id === undefined || !this.board.liftable(id).length) return;
    this.#hold(id);
    const places = this.controller.targets(id).map(placeName).join(", ");
    const fits = places ? _("It fits on: {places}.", { places }) : _("It fits nowhere.");
    this.board.say(sentences(_("Holding {card}.", { card: cardName(table, id) }), fits));
  }

  #putDown(place) {
    const fits = this.controller.targets(this.#held).includes(place);
    if (this.board.table.places[place].includes(this.#held)) this.#putBack();
    else if (isFoundation(place) && !fits) this.#sendHome(this.#held);
    else this.controller.drop(this.#held, place);
  }

  #sendHome(id) {
    if (id !== undefined) this.controller.drop(id, this.controller.targets(id).find(isFoundation));
  }

  #putBack() {
    this.#hold(null);
    this.board.say(_("Put back."));
  }

  #hold(id) {
    this.#held = id;
    const run = id === null ? [] : this.board.liftable(id);
    this.board.mark(
      "held",
      run.map((each) => this.board.cards[each]),
    );
    this.board.markPlaces("legal", id === null ? [] : this.controller.targets(id));
  }
}
