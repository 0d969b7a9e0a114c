// Draws a table on 52 reused elements. Motion comes from the difference between one table and
// the next, so a move, an undo and a catch-up all animate the same way.

import { canDraw, faceUp, PILES, PLACES, top, turnsStock } from "../cards/position.js";
import { chosen } from "../lib/dom.js";
import { addressOf } from "./faces.js";
import { measure, spotsIn } from "./geometry.js";
import { Ghost } from "./ghost.js";

export const TRAVEL_MS = 240;
const ALOFT = 100;
/** A card starts one frame into its travel, so the first frame already shows it moving. */
const HEAD_START_MS = 16;
const BLANK = document.createElement("template");
BLANK.innerHTML =
  '<svg viewBox="0 0 100 140" aria-hidden="true"><rect width="100" height="140" rx="8"/><use/></svg>';

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class View {
  #landing = [];
  #lifted = [];
  #notices = [];
  #size;
  #ghost = new Ghost(this);
  #suggested = null;

  constructor(felt, draw) {
    this.felt = felt;
    this.draw = draw;
    this.cards = [...felt.querySelectorAll(".card")];
    this.slots = Object.fromEntries(
      PLACES.map((place) => [place, felt.querySelector(`[data-pile="${place}"]`)]),
    );
    this.spots = [];
    this.count = felt.querySelector(".count");
    this.#measure();
    new ResizeObserver(() => {
      const { width, height } = this.geometry;
      if (width !== felt.clientWidth || height !== felt.clientHeight) this.refit();
    }).observe(felt);
  }

  #measure() {
    const { felt, draw } = this;
    const [leftHanded, lowStock] = ["leftHanded", "lowStock"].map(chosen);
    const largeFaces = chosen("largeFaces") || chosen("simple");
    this.#size = [felt.clientWidth, felt.clientHeight, { draw, leftHanded, lowStock, largeFaces }];
    const { foot, margin } = measure(...this.#size);
    felt.parentElement.style.setProperty("--foot", `${foot}px`);
    felt.parentElement.style.setProperty("--margin", `${margin}px`);
    this.geometry = null;
    this.#fit(this.table);
  }

  /** Size the cards for this table's piles. */
  #fit(table) {
    const { felt, geometry: was } = this;
    // Offsets leave out a notice's own motion.
    const box = ({ offsetLeft, offsetTop, offsetWidth }) => {
      const [left, top] = [offsetLeft - felt.offsetLeft, offsetTop - felt.offsetTop];
      return { left, top, right: left + offsetWidth };
    };
    const notices = this.#notices.filter((each) => each.offsetWidth).map(box);
    this.geometry = measure(...this.#size, table, notices);
    const { w, slots } = this.geometry;
    if (w === was?.w) return;
    felt.style.setProperty("--w", `${w}px`);
    for (const place of PLACES) put(this.slots[place], slots[place]);
    if (this.count) put(this.count, slots.stock);
  }

  /** These elements float over the felt. The piles under them squeeze up, or the cards shrink. */
  keepClearOf(elements) {
    const wasClear = !this.#notices.length;
    this.#notices = elements;
    if (this.table && !this.table.won && (elements.length || !wasClear)) this.show(this.table);
  }

  /** The waste is fanned in Draw 3, so the layout changes with the draw. */
  setDraw(draw) {
    if (draw === this.draw) return;
    this.draw = draw;
    this.refit();
  }

  refit() {
    this.felt.classList.add("still");
    this.#measure();
    if (this.table) this.jumpTo(this.table);
    this.felt.dispatchEvent(new Event("refit"));
  }

  /** Show a table with no motion. */
  jumpTo(table) {
    // Before the first table there is nowhere to move from.
    this.felt.classList.add(this.table ? "still" : "laid");
    this.#draw(table, null);
    this.felt.getBoundingClientRect();
    this.felt.classList.remove("still");
  }

  /** `waitFor` may give each card a delay, in milliseconds. */
  show(table, waitFor = () => 0) {
    if (!this.table || reducedMotion()) this.jumpTo(table);
    else this.#draw(table, waitFor);
  }

  #draw(table, waitFor) {
    this.table = table;
    this.#fit(table);
    for (const place of PLACES) {
      const up = faceUp(table, place);
      spotsIn(this.geometry, table, place).forEach((spot, depth) => {
        const id = table.places[place][depth];
        this.#drawCard(id, { ...spot, place, depth, up: up.includes(id) }, waitFor);
      });
    }
    this.#drawStock(table);
    // A covered table has no faces.
    this.#ghost.show(table.faces.length ? this.#suggested : null, reducedMotion());
  }

  #drawStock(table) {
    const { classList } = this.slots.stock;
    classList.toggle("spent", !canDraw(table));
    classList.toggle("closed", !canDraw(table) && table.places.waste.length > 0);
    if (!this.count) return;
    this.count.dataset.left = table.places.stock.length;
    const passes = this.count.firstElementChild;
    passes.hidden = table.passesLeft === null || !canDraw(table);
    passes.lastElementChild.textContent = table.passesLeft;
  }

  #drawCard(id, spot, waitFor) {
    const card = this.cards[id];
    const was = this.spots[id];
    this.spots[id] = spot;
    if (waitFor && (was.place !== spot.place || was.up !== spot.up)) {
      this.#travel(id, waitFor(id), was.place !== spot.place);
      if (was.up !== spot.up) card.classList.add("flipping");
    }
    if (was?.place !== spot.place || was.depth !== spot.depth) {
      Object.assign(card.dataset, { at: spot.place, depth: spot.depth });
    }
    card.classList.toggle("up", spot.up);
    this.#showFace(card, spot.up && this.table.faces[id], spot.fanned);
    this.#rest(id);
  }

  #showFace(card, face, fanned) {
    if (!face) {
      delete card.dataset.card;
      card.replaceChildren();
      return;
    }
    if (!card.firstChild) card.append(BLANK.content.cloneNode(true));
    const cut = fanned ? "-fan" : "-compact";
    const href = addressOf(face + (this.geometry.face.compact ? cut : ""));
    const use = card.firstChild.lastChild;
    if (use.getAttribute("href") !== href) use.setAttribute("href", href);
    if (card.dataset.card !== face) card.dataset.card = face;
  }

  #travel(id, wait, aloft) {
    const card = this.cards[id];
    clearTimeout(this.#landing[id]?.timer);
    card.style.setProperty("--wait", `${wait - HEAD_START_MS}ms`);
    const timer = setTimeout(() => {
      this.#landing[id] = null;
      card.style.removeProperty("--wait");
      card.classList.remove("flipping");
      this.#rest(id);
    }, wait + TRAVEL_MS);
    this.#landing[id] = { timer, aloft };
  }

  #rest(id) {
    if (this.#lifted.includes(id)) return;
    const spot = this.spots[id];
    const aloft = this.#landing[id]?.aloft;
    put(this.cards[id], spot);
    this.cards[id].style.zIndex = 1 + spot.depth + (aloft ? ALOFT : 0);
    this.cards[id].classList.toggle("buried", Boolean(spot.buried));
  }

  /** Carry cards by this much from where they lie. */
  lift(ids, dx, dy) {
    this.#lifted = ids;
    ids.forEach((id, order) => {
      const card = this.cards[id];
      card.classList.add("dragged");
      card.style.zIndex = 2 * ALOFT + order;
      put(card, { x: this.spots[id].x + dx, y: this.spots[id].y + dy });
    });
  }

  release() {
    for (const id of this.#lifted.splice(0)) {
      this.cards[id].classList.remove("dragged");
      this.#travel(id, 0, true);
      this.#rest(id);
    }
  }

  /** What lies at a point once all motion has ended, so that animation never blocks a gesture. */
  hit(x, y) {
    const { w, h, gap, slots } = this.geometry;
    const slack = Math.min(gap / 2, 6);
    const under = (spot) =>
      x >= spot.x - slack && x <= spot.x + w + slack && y >= spot.y && y <= spot.y + h + slack;
    for (const place of [...PILES, ...PLACES]) {
      const id = this.table.places[place].filter((each) => under(this.spots[each])).pop();
      if (id !== undefined || under(slots[place])) return { place, id };
    }
    return null;
  }

  /** The card that an element is, or for a place its top card. */
  identify(element) {
    const id = this.cards.indexOf(element);
    if (id >= 0) return { place: this.spots[id].place, id };
    const place = element.dataset?.pile;
    return place ? { place, id: top(this.table, place) } : null;
  }

  /** The element that stands for a place: its top card, or its empty slot. */
  topOf(place) {
    return this.cards[top(this.table, place)] ?? this.slots[place];
  }

  /** Give a class to these elements and to no others. */
  mark(name, elements) {
    for (const each of this.felt.querySelectorAll(`.${name}`)) {
      if (!elements.includes(each)) each.classList.remove(name);
    }
    for (const each of elements) each.classList.add(name);
  }

  markPlaces(name, places) {
    this.mark(
      name,
      places.map((place) => this.topOf(place)),
    );
  }

  /** Mark the cards and the destination of a move, and slide its ghost. Null clears them. */
  suggest(effect) {
    const [source, target, size] = effect ?? [];
    const draws = effect && turnsStock(effect);
    const ids = effect && !draws ? this.table.places[source].slice(-size) : [];
    this.mark("hinted", draws ? [this.topOf("stock")] : ids.map((id) => this.cards[id]));
    this.markPlaces("wanted", ids.length ? [target] : []);
    this.mark("doubted", []);
    this.#suggested = effect;
    this.#ghost.show(null); // So the same hint, asked again, slides again.
    if (this.table.faces.length) this.#ghost.show(effect, reducedMotion());
  }

  /** Mark the card of a move that is better left. The next suggestion clears it. */
  doubt([source, , size]) {
    this.mark("doubted", [this.cards[this.table.places[source].at(-size)]]);
  }

  shake(ids) {
    for (const id of ids) this.cards[id].classList.add("shaking");
    setTimeout(() => {
      for (const id of ids) this.cards[id].classList.remove("shaking");
    }, 320);
  }
}

function put(element, { x, y }) {
  const snap = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;
  element.style.translate = `${snap(x)}px ${snap(y)}px`;
}
