// Card sizes and coordinates. Pure arithmetic: lengths are in pixels, shares in card heights.

import { FOUNDATIONS, isPile, PILES } from "../cards/position.js";

const ASPECT = 1.4;
const WIDEST = 190;
/** Cards this wide gain little by growing, so they would rather not have to shrink later. */
const AMPLE = 116;
/** The full faces are too fine to read below the first width, and for a while below the second. */
const [SMALLEST_FULL, SQUEEZED_FULL] = [80, 68];
const TIGHTEST_DOWN = 0.035;
/** The top row with the margins, and a row for the stock at the bottom. */
const [HEAD, FOOT] = [1.25, 1.2];

/** For each kind of face: the strip that shows rank and suit, and the spreads that look best. */
const FULL = { compact: false, strip: 0.18, up: 0.25, down: 0.1, fan: 0.28 };
const COMPACT = { compact: true, strip: 0.26, up: 0.5, down: 0.17, fan: 0.48 };

/** The least height of a pile. */
const heightOf = (face, down, up) => down * TIGHTEST_DOWN + Math.max(up - 1, 0) * face.strip + 1;
const tallest = (face) => heightOf(face, 6, 13);
const usual = (face) => heightOf(face, 6, 7);

/** The largest card that fits so many columns, and so many of its own heights. */
const fit = (width, height, columns, heights) =>
  Math.floor(Math.min(width / (columns * 1.07 + 0.07), height / heights / ASPECT, WIDEST));

/** What lasts for as long as the window does: the faces, the layout and the widest card. */
function plan(width, height, { largeFaces, lowStock }) {
  const upright = (pile) => fit(width, height, 7, HEAD + pile);
  const sized = (face) => Math.max(upright(tallest(face)), Math.min(upright(usual(face)), AMPLE));
  const legible = sized(FULL) >= SMALLEST_FULL && upright(tallest(FULL)) >= SQUEEZED_FULL;
  const face = legible ? FULL : COMPACT;
  // Beside the piles, the four foundations lie one above another.
  const beside = fit(width, height, 9.3, 4.3);
  const sideways = face.compact && beside > upright(tallest(face)) * 1.15;
  const widest = sideways ? beside : sized(face);
  const room = height / (widest * ASPECT) - HEAD - FOOT;
  const low = lowStock && !sideways && room >= (width < height ? usual(face) : tallest(face));
  // Large faces change nothing else, so that choosing them moves no card.
  return { width, height, face: largeFaces ? COMPACT : face, sideways, widest, low };
}

/** Smaller cards keep to the same columns, so that shrinking them moves as little as it can. */
function layOut({ width, height, face, sideways, widest, low }, w, { draw, leftHanded }) {
  const h = w * ASPECT;
  const columns = sideways ? 9.3 : 7;
  const pitch = widest + Math.min((width - columns * widest) / (columns + 1), widest * 0.24);
  const x = (column) => width / 2 + (column - (columns - 1) / 2) * pitch - w / 2;
  const handed = (column) => x(leftHanded ? columns - 1 - column : column);
  const foot = low ? h * FOOT : 0;
  const unused = height - widest * ASPECT * (HEAD + tallest(face) + (low ? FOOT : 0));
  const spare = sideways ? 0 : Math.max(0, unused);
  // A tall screen brings the cards down a little, towards the thumb.
  const y = h * 0.07 + Math.min(spare * 0.16, h * 0.7);
  const slots = {};
  let fan;
  if (sideways) {
    const step = Math.min(h * 1.12, (height - 2 * y - h) / 3);
    fan = { x: 0, y: h * (face.strip + 0.04) };
    PILES.forEach((pile, index) => {
      slots[pile] = { x: x(index + 1.15), y };
    });
    FOUNDATIONS.forEach((place, index) => {
      slots[place] = { x: handed(0), y: y + index * step };
    });
    slots.stock = { x: handed(8.3), y: y + 2.6 * step };
    slots.waste = { x: handed(8.3), y: y + 1.45 * step };
  } else {
    fan = { x: w * face.fan, y: 0 };
    const pilesY = y + h * 1.12 + Math.min(spare * 0.2, h * 0.24);
    PILES.forEach((pile, index) => {
      slots[pile] = { x: x(index), y: pilesY };
    });
    FOUNDATIONS.forEach((place, index) => {
      slots[place] = { x: x(leftHanded ? index + 3 : index), y };
    });
    const stockY = low ? height - h * 1.14 : y;
    slots.stock = { x: handed(6), y: stockY };
    // The playable card keeps one spot, and the rest of the fan spreads to its left.
    slots.waste = { x: handed(5) + (leftHanded ? (draw - 1) * fan.x : 0), y: stockY };
  }
  // Notices lie between these margins, which keeps them off the stock and the foundations.
  const margin = sideways ? width / 2 - 3.5 * pitch : 0;
  return { width, height, w, h, gap: pitch - w, face, fan, slots, foot, margin };
}

/** For each pile, how far down it may reach. A notice is { left, right, top }. */
function floors({ slots, w, h, height, foot }, notices) {
  const floor = (pile) => {
    const { x } = slots[pile];
    const below = notices.filter(({ left, right }) => left < x + w && right > x);
    return Math.min(height - foot, ...below.map(({ top }) => top)) - h * 0.04;
  };
  return Object.fromEntries(PILES.map((pile) => [pile, floor(pile)]));
}

/** The largest cards at which every pile of the table can be read, clear of the notices. */
export function measure(width, height, options, table = null, notices = []) {
  const planned = plan(width, height, options);
  for (let w = planned.widest; ; w -= 1) {
    const geometry = layOut(planned, w, options);
    geometry.floors = floors(geometry, notices);
    const fits = (pile) => {
      const down = table.down[pile];
      const least = heightOf(planned.face, down, table.places[pile].length - down);
      return geometry.slots[pile].y + least * geometry.h <= geometry.floors[pile];
    };
    if (!table || w <= planned.widest / 2 || PILES.every(fits)) return geometry;
  }
}

function spread({ face, h, slots, floors }, pile, down, up) {
  const room = Math.max((floors[pile] - slots[pile].y) / h, heightOf(face, down, up)) - 1;
  const steps = Math.max(up - 1, 0);
  const squeeze = Math.min(1, room / (down * face.down + steps * face.up || 1));
  const upStep = Math.max(face.up * squeeze, face.strip);
  return { down: h * Math.min(face.down, (room - steps * upStep) / (down || 1)), up: h * upStep };
}

/** For each card of a place: where it lies, and whether it is hidden or partly covered. */
export function spotsIn(geometry, table, place) {
  const { x, y } = geometry.slots[place];
  const { length } = table.places[place];
  if (isPile(place)) {
    const down = table.down[place];
    const step = spread(geometry, place, down, length - down);
    return table.places[place].map((_, depth) => ({
      x,
      y: y + Math.min(depth, down) * step.down + Math.max(depth - down, 0) * step.up,
    }));
  }
  const showing = place === "waste" ? Math.min(table.draw, length) : 1;
  return table.places[place].map((_, depth) => {
    const behind = Math.min(length - 1 - depth, showing - 1);
    const thickness = place === "stock" ? Math.floor(depth / 6) * geometry.w * 0.012 : 0;
    return {
      x: x - behind * geometry.fan.x,
      y: y - behind * geometry.fan.y - thickness,
      buried: depth < length - showing && !(place === "stock" && depth % 6 === 5),
      fanned: behind > 0 && geometry.fan.x > 0,
    };
  });
}

/** Where a dropped card counts as being on a place: for a pile, its whole column. */
export function zone({ slots, w, h, height }, place) {
  const { x, y } = slots[place];
  return { x, y, w, h: isPile(place) ? height - y : h };
}

export function overlap(one, other) {
  const span = (start, size) =>
    Math.min(one[start] + one[size], other[start] + other[size]) -
    Math.max(one[start], other[start]);
  return Math.max(0, span("x", "w")) * Math.max(0, span("y", "h"));
}
