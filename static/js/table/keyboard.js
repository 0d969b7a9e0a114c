// The whole game by keyboard. The table is one tab stop, with a cursor that moves inside it.

import { $, chosen } from "../dom.js";
import { ignoreSecondPress, watchRepeatedKeys } from "./focus.js";
import { FOUNDATIONS, isFoundation, isPile, movable, PILES, runFrom } from "./position.js";
import { fits, foundationFor, targets } from "./rules.js";
import { shortcutOf } from "./shortcuts.js";
import { cardName, placeName } from "./words.js";

const COMMANDS = {
  u: "undo",
  z: "undo",
  h: "hint",
  a: "finish",
  r: "restart",
  n: "newDeal",
  y: "redo",
  p: "pause",
  s: "sweep",
};

export class Keyboard {
  #cursor = { place: "stock" };
  #held = null;

  constructor({ game, view, hand, commands, say }) {
    Object.assign(this, { game, view, hand, commands, say });
    watchRepeatedKeys();
    document.addEventListener("keydown", (event) => this.#key(event));
    view.felt.addEventListener("focusin", ({ target }) => {
      this.#cursor = view.identify(target) ?? this.#cursor;
    });
    view.felt.addEventListener("pointerdown", () => this.#hold(null));
    for (const name of ["played", "covered"]) game.addEventListener(name, () => this.#hold(null));
  }

  get #focused() {
    return this.view.felt.contains(document.activeElement);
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
    const cards = movable(this.game.table, place);
    const id = cards.includes(wanted) ? wanted : cards.at(-1);
    const element = this.view.cards[id] ?? this.view.slots[place];
    this.#cursor = { place, id };
    for (const stop of this.view.felt.querySelectorAll('[tabindex="0"]')) stop.tabIndex = -1;
    element.tabIndex = 0;
    if (focus) element.focus({ preventScroll: true });
  }

  #key(event) {
    if (document.querySelector("dialog[open]")) return;
    const { key, chord } = shortcutOf(event);
    const action = chord ? this.#chord(key, event.shiftKey) : this.#plain(key);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("arrow")) action();
  }

  #chord(key, shifted) {
    const { undo, redo } = this.commands;
    return { z: shifted ? redo : undo, y: redo }[key];
  }

  #plain(key) {
    const focused = this.#focused;
    if (this.game.covered) return key === "p" && chosen("shortcuts") && this.commands.pause;
    if (key.startsWith("arrow")) {
      return focused ? () => this.#arrow(key) : () => this.#go(this.#cursor.place);
    }
    if (focused && key === "enter") return () => this.#press(() => this.hand.tap(this.#cursor));
    if (focused && key === " ") return () => this.#press(() => this.#pickUp());
    if (key === "escape" && this.#held !== null) return () => this.#putBack();
    if (key === "escape") return !($("toast").hidden && $("stuck").hidden) && this.commands.dismiss;
    return chosen("shortcuts") && this.#letter(key);
  }

  #letter(key) {
    if (key === "?") return this.commands.keys;
    if (key === "d") return () => this.hand.tap({ place: "stock" });
    if (key === "w") return () => this.#go("waste");
    if (key === "f") return () => this.#sendHome(this.#held ?? this.#cursor.id);
    if (isPile(key)) return () => (this.#held === null ? this.#go(key) : this.#putDown(key));
    return this.commands[COMMANDS[key]];
  }

  #arrow(key) {
    const { place, id } = this.#cursor;
    const { slots } = this.view.geometry;
    const byPosition = (a, b) => slots[a].x - slots[b].x || slots[a].y - slots[b].y;
    const upper = [...FOUNDATIONS, "waste", "stock"].sort(byPosition);
    const [row, other] = isPile(place) ? [PILES, upper] : [upper, PILES];
    if (key === "arrowleft" || key === "arrowright") {
      this.#go(row.at((row.indexOf(place) + (key === "arrowleft" ? -1 : 1)) % row.length));
      return;
    }
    const cards = this.#held === null ? movable(this.game.table, place) : [];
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
    const { table, playable } = this.game;
    const { place, id } = this.#cursor;
    if (place === "stock") this.hand.tap({ place });
    if (place === "stock" || id === undefined || !playable) return;
    this.#hold(id);
    const places = targets(table, id).map(placeName).join(" or ");
    this.say(`Holding ${cardName(table, id)}. It fits ${places ? `on ${places}` : "nowhere"}.`);
  }

  #putDown(place) {
    const { table } = this.game;
    if (table.places[place].includes(this.#held)) this.#putBack();
    else if (isFoundation(place) && !fits(table, this.#held, place)) this.#sendHome(this.#held);
    else this.hand.drop(this.#held, place);
  }

  #sendHome(id) {
    if (id !== undefined) this.hand.drop(id, foundationFor(this.game.table, id));
  }

  #putBack() {
    this.#hold(null);
    this.say("Put back.");
  }

  #hold(id) {
    const { table } = this.game;
    this.#held = id;
    const run = id === null ? [] : runFrom(table, id);
    this.view.mark(
      "held",
      run.map((each) => this.view.cards[each]),
    );
    this.view.markPlaces("legal", id === null ? [] : targets(table, id));
  }
}
