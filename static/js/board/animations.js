// The animations of the deal, of Finish and of a win.

import { FOUNDATIONS, PILES, PLACES } from "../cards/position.js";
import { reducedMotion, TRAVEL_MS } from "./view.js";

const DEAL_STEP_MS = 13;
const FINISH_STEP_MS = 36;
const WREATH_MS = 3600;
const ROCKET_MS = 2400;

export function deal(view, table) {
  const places = Object.fromEntries(PLACES.map((place) => [place, []]));
  const dealt = PILES.flatMap((pile) => table.places[pile]).sort((a, b) => b - a);
  view.jumpTo({ ...table, places: { ...places, stock: [...table.places.stock, ...dealt] } });
  view.show(table, (id) => id * DEAL_STEP_MS);
}

/** Send the cards home lowest first. Returns how long that takes. */
export function finish(view, before, table) {
  const order = [];
  for (let depth = 0; depth < 13; depth += 1) {
    const away = FOUNDATIONS.filter((place) => before.places[place][depth] === undefined);
    order.push(...away.map((place) => table.places[place][depth]));
  }
  view.show(table, (id) => Math.max(0, order.indexOf(id)) * FINISH_STEP_MS);
  return reducedMotion() ? 0 : order.length * FINISH_STEP_MS + TRAVEL_MS;
}

/** The win's dialog stands in the middle, with room round it. */
const isRoomy = (width, height) => width > height && height > 460;

/** Where the wreath goes: round the dialog on a big screen, and clear of it on a phone. */
function ring({ width, height, w, h }) {
  const roomy = isRoomy(width, height);
  const side = Math.min(width * (width > height ? 0.46 : 1), height * (width > height ? 1 : 0.58));
  const scale = roomy ? 0.8 : Math.min(1, (side * 0.14) / w);
  const reach = (h * scale) / 2 + 10;
  const ry = (roomy ? height : side) / 2 - reach;
  const rx = roomy ? Math.min(width / 2 - reach, height * 0.64) : ry;
  const x = roomy || height > width ? width / 2 : rx + reach;
  return { x, y: width > height ? height / 2 : ry + reach, rx, ry, scale };
}

/** The cards leave the foundations and wheel into a wreath. Returns a function that ends it. */
export const wreath = (view) => weave(view, 1);
export const stillWreath = (view) => weave(view, 0);

function weave(view, pace) {
  const { w, h } = view.geometry;
  const { x, y, rx, ry, scale } = ring(view.geometry);
  const order = FOUNDATIONS.flatMap((place) => view.table.places[place]);
  view.felt.classList.add("wreathed");
  view.felt.style.setProperty("--centre", `${x}px ${y}px`);

  const animations = order.map((id, index) => {
    const from = view.spots[id];
    const frames = [{ translate: `${from.x}px ${from.y}px`, rotate: "0turn", scale: 1 }];
    // Kings lead, since they lie on top, and every card goes round once before it settles.
    const wait = (12 - (index % 13)) * 70 + Math.floor(index / 13) * 18;
    for (let step = 0; step <= 36; step += 1) {
      const turn = index / 52 - 1.5 + step / 36;
      const [across, up] = [Math.sin(2 * Math.PI * turn), Math.cos(2 * Math.PI * turn)];
      frames.push({
        offset: 0.3 + (0.7 * step) / 36,
        translate: `${x + rx * across - w / 2}px ${y - ry * up - h / 2}px`,
        rotate: `${turn}turn`,
        scale,
      });
    }
    view.cards[id].style.setProperty("--order", index + 1);
    return view.cards[id].animate(frames, {
      delay: pace * wait,
      duration: pace * WREATH_MS,
      easing: "cubic-bezier(0.3, 0.1, 0.25, 1)",
      fill: "forwards",
    });
  });
  return () => cancel(animations);
}

function cancel(animations) {
  for (const animation of animations) animation.cancel();
}

/** Four squares that the dialog leaves clear: their centres, and their side. */
function quarters({ width, height }) {
  const roomy = isRoomy(width, height);
  const [across, down] = width > height ? [width * 0.46, height] : [width, height * 0.58];
  const side = Math.min(roomy ? (width - 380) / 2 : across / 2, down / 2);
  const middle = roomy || height > width ? width / 2 : across / 2;
  const apart = roomy ? (width + 380) / 4 : side / 2;
  const centre = (at) => ({
    x: middle + (at % 2 ? apart : -apart),
    y: down / 2 + (at < 2 ? -side : side) / 2,
  });
  return { side, centres: [2, 1, 0, 3].map(centre) };
}

/** Each suit drops, goes up as a rocket, and bursts into a rosette. Returns a function that ends it. */
export function fireworks(view) {
  const { w, h, height } = view.geometry;
  const { side, centres } = quarters(view.geometry);
  const scale = Math.min(1, (side * 0.3) / h);
  view.felt.classList.add("wreathed");
  const animations = FOUNDATIONS.flatMap((place, suit) =>
    view.table.places[place].map((id, rank) => {
      const [from, { x, y }] = [view.spots[id], centres[suit]];
      const petal = (reach, turn) => ({
        translate: `${x + reach * Math.sin(2 * Math.PI * turn) - w / 2}px ${y - reach * Math.cos(2 * Math.PI * turn) - h / 2}px`,
        rotate: `${turn}turn`,
      });
      const turn = rank / 13 - 0.5;
      const frames = [
        { translate: `${from.x}px ${from.y}px`, rotate: "0turn", scale: 1, easing: "ease-in" },
        { ...petal(y - height - h, 0), scale, offset: 0.2, easing: "ease-out" },
        { ...petal(0, 0), scale: scale / 2, offset: 0.45 - rank / 200 },
        { ...petal(0, turn), scale: scale / 2, offset: 0.46, easing: "cubic-bezier(0, 1, 0.5, 1)" },
        { ...petal(side * 0.75, turn), scale: scale * 1.2, offset: 0.72, easing: "ease-in-out" },
        { ...petal(side * 0.31, turn + 0.1), scale },
      ];
      view.cards[id].style.setProperty("--order", suit * 13 + rank + 1);
      const timing = { delay: suit * 420, duration: ROCKET_MS, fill: "forwards" };
      return view.cards[id].animate(frames, timing);
    }),
  );
  return () => cancel(animations);
}
