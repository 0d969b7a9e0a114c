// Mouse, touch and pen: a press becomes a tap or a drag.

import { FOUNDATIONS, isFoundation, PILES } from "../cards/position.js";
import { overlap, zone } from "./geometry.js";

const LIFT_PX = 5;
/** A press that drifts no further than this is still a tap. */
const TAP_PX = 18;
const DOUBLE_MS = 350;
const DOUBLE_PX = 12;
/** The share of a card that must be over a place to land on it. */
const LEAST_OVERLAP = 0.08;

/** There, only VoiceOver's presses have no width. On some Android phones, no finger has one. */
const IOS = CSS.supports("-webkit-touch-callout", "none");

/**
 * A screen reader presses the middle of a card, even where another covers it. Such a press is left
 * to the click that follows, which names the card.
 */
function isMadeUp({ pointerType, pressure, width, target, clientX, clientY }) {
  const weightless = pointerType !== "touch" && !pressure;
  if (!width && (IOS || weightless)) return true;
  if (width && !weightless) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  const central = Math.hypot(clientX - (left + right) / 2, clientY - (top + bottom) / 2) < 2;
  return (central || weightless) && document.elementFromPoint(clientX, clientY) !== target;
}

export class Pointer {
  #presses = new Map();
  #drag = null;
  #lastPlay = null;
  #lastUp = Number.NEGATIVE_INFINITY;
  #clicks = 0;

  constructor(board, controller) {
    Object.assign(this, { board, controller });
    const on = (name, handle) => board.felt.addEventListener(name, handle.bind(this));
    on("pointerdown", this.#down);
    on("pointermove", this.#move);
    on("pointerup", this.#up);
    on("pointercancel", this.#end);
    on("lostpointercapture", (event) => event.target === board.felt && this.#end(event));
    on("click", this.#click);
    on("mousedown", ({ detail }) => {
      this.#clicks = detail;
    });
    on("contextmenu", (event) => {
      event.preventDefault();
      // A long press asks for the menu too, and that is no right click.
      const isRightClick = event.button === 2 && event.pointerType !== "touch";
      if (isRightClick && !this.#presses.size) controller.rightClick();
    });
    // iOS zooms on a quick second tap whatever touch-action says.
    on("touchend", (event) => event.cancelable && event.preventDefault());
  }

  get pressing() {
    return this.#presses.size > 0;
  }

  letGo() {
    for (const pointerId of this.#presses.keys()) this.#end({ pointerId });
  }

  #down(event) {
    this.#clicks = 0;
    if (event.button !== 0 || isMadeUp(event)) return;
    const box = this.board.felt.getBoundingClientRect();
    const hit = this.board.hit(event.clientX - box.left, event.clientY - box.top);
    if (!hit) return;
    // Nothing is dragged from the stock, so it need not wait for the finger to lift.
    if (hit.place === "stock") this.#tap(hit, event);
    this.#presses.set(event.pointerId, { ...hit, x: event.clientX, y: event.clientY, drift: 0 });
    try {
      this.board.felt.setPointerCapture(event.pointerId);
    } catch {
      // No real pointer is behind it.
    }
  }

  #move(event) {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    press.drift = Math.max(press.drift, Math.hypot(dx, dy));
    if (!this.#drag && press.drift > LIFT_PX && press.id !== undefined) {
      const ids = this.board.liftable(press.id);
      if (ids.length) this.#drag = { press, ids };
    }
    if (this.#drag?.press !== press) return;
    this.board.lift([...this.#drag.ids], dx, dy);
    if (press.drift <= TAP_PX) return;
    press.target = this.#targetAt(press.id, dx, dy);
    this.board.markPlaces("legal", this.controller.targets(press.id));
    this.board.markPlaces("aimed", press.target ? [press.target] : []);
  }

  #targetAt(id, dx, dy) {
    const targets = this.controller.targets(id);
    const { geometry, spots } = this.board;
    const card = { x: spots[id].x + dx, y: spots[id].y + dy, w: geometry.w, h: geometry.h };
    const cover = (place) => overlap(card, zone(geometry, place)) / (card.w * card.h);
    // A card that is mostly back over its own place is being put back.
    if (cover(spots[id].place) > 0.7 && !isFoundation(spots[id].place)) return undefined;
    // A card dropped anywhere on the foundations goes to its own.
    const landing = (place) => {
      if (targets.includes(place)) return place;
      return isFoundation(place) ? targets.find(isFoundation) : undefined;
    };
    const near = [...PILES, ...FOUNDATIONS].filter((place) => cover(place) >= LEAST_OVERLAP);
    return near
      .sort((one, other) => cover(other) - cover(one))
      .map(landing)
      .find(Boolean);
  }

  #up(event) {
    this.#move(event);
    const press = this.#presses.get(event.pointerId);
    const dragged = press && this.#drag?.press === press;
    this.#end(event);
    if (!press) return;
    this.#lastUp = event.timeStamp;
    if (press.place === "stock") return;
    if (press.drift <= TAP_PX) this.#tap(press, event);
    else if (dragged) this.controller.drop(press.id, press.target);
  }

  #tap(press, { timeStamp, pointerType }) {
    const last = this.#lastPlay;
    // The second half of a double click must not play the card that the first uncovered.
    if (last?.place === press.place && Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE_PX) {
      const quick = timeStamp - last.timeStamp < DOUBLE_MS;
      // The system counts a mouse's clicks, by the double-click time that its owner chose.
      if (this.#clicks === 2 || (quick && (pointerType !== "mouse" || this.#clicks > 2))) return;
    }
    this.#lastPlay = press.place === "stock" ? null : { ...press, timeStamp };
    this.controller.tap(press);
  }

  #end({ pointerId }) {
    if (this.#drag && this.#drag.press === this.#presses.get(pointerId)) {
      this.#drag = null;
      this.board.release();
      this.board.mark("legal", []);
      this.board.mark("aimed", []);
    }
    this.#presses.delete(pointerId);
  }

  /** A click with no press behind it comes from assistive technology. */
  #click({ target, detail, timeStamp }) {
    if (timeStamp - this.#lastUp < (detail ? 600 : 20)) return;
    const found = this.board.identify(target);
    if (found) this.controller.tap(found);
  }
}
