// The bouncing cascade. The real cards bounce, and their trails are stamped on a canvas below.

import { FOUNDATIONS } from "../cards/position.js";
import { faceLabel } from "./rank-letters.js";

const TICK_MS = 1000 / 60;
const TICKS_BETWEEN_CARDS = 11;
const TICKS_BETWEEN_FADES = 6;
const MOST_TICKS_IN_A_FRAME = 6;

const between = (least, most) => least + Math.random() * (most - least);

/** A plain likeness of a card. Little more than its edge stays in sight. */
function likeness(card, { w, h }, density) {
  const { color, backgroundColor } = getComputedStyle(card);
  const size = { width: Math.ceil(w * density), height: Math.ceil(h * density) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = canvas.getContext("2d");
  pen.scale(density, density);
  const corners = [
    [w - 0.5, 0.5],
    [w - 0.5, h - 0.5],
    [0.5, h - 0.5],
    [0.5, 0.5],
  ];
  pen.moveTo(w / 2, 0.5);
  corners.forEach((corner, at) => {
    pen.arcTo(...corner, ...corners[(at + 1) % 4], w * 0.08);
  });
  pen.closePath();
  Object.assign(pen, { fillStyle: backgroundColor, strokeStyle: "#00000073" });
  pen.fill();
  pen.stroke();
  const name = faceLabel(card.dataset.card);
  Object.assign(pen, { fillStyle: color, font: `700 ${w * 0.28}px system-ui, sans-serif` });
  pen.fillText(name.slice(0, -1), w * 0.06, w * 0.29);
  Object.assign(pen, { textAlign: "center", font: `${w * 0.75}px system-ui, sans-serif` });
  pen.fillText(`${name.at(-1)}\ufe0e`, w / 2, h * 0.76);
  return canvas;
}

/** Calls `done` when the last card has gone. Returns a function that ends it. */
export function cascade(view, done) {
  const { felt, geometry, table, cards, spots } = view;
  const { width, height, w, h } = geometry;
  const density = Math.min(devicePixelRatio, 2);
  const size = { width: width * density, height: height * density };
  const trails = Object.assign(document.createElement("canvas"), size, { className: "trails" });
  const pen = felt.appendChild(trails).getContext("2d");
  const gravity = height / 1100;
  const waiting = table.places.F1.flatMap((_, depth) =>
    FOUNDATIONS.map((place) => table.places[place][depth]),
  );
  let [flying, ticks, last, frame] = [[], 0, performance.now(), 0];

  function launch(id) {
    const { x, y } = spots[id];
    // Most go the long way, across the table.
    const way = Math.random() > (x + w / 2) / width ? 1 : -1;
    const dx = way * between(0.035, 0.085) * Math.max(w, width / 11);
    cards[id].classList.add("bouncing");
    const stamp = likeness(cards[id], geometry, density);
    flying.push({ id, stamp, x, y, dx, dy: -between(0, 8) * gravity });
  }

  /** Old trails give way, or the table would soon be a sheet of white. */
  function fade() {
    Object.assign(pen, { globalCompositeOperation: "destination-out", fillStyle: "#0000001c" });
    pen.fillRect(0, 0, trails.width, trails.height);
    pen.globalCompositeOperation = "source-over";
  }

  function tick() {
    if (ticks % TICKS_BETWEEN_CARDS === 0 && waiting.length) launch(waiting.pop());
    if (ticks % TICKS_BETWEEN_FADES === 0) fade();
    ticks += 1;
    for (const card of flying) {
      pen.drawImage(card.stamp, Math.round(card.x * density), Math.round(card.y * density));
      card.x += card.dx;
      card.dy += gravity;
      card.y = Math.min(card.y + card.dy, height - h);
      if (card.y === height - h) card.dy *= -0.78;
    }
  }

  function draw(now) {
    const due = Math.max(0, Math.floor((now - last) / TICK_MS));
    last += due * TICK_MS;
    for (let done = 0; done < Math.min(due, MOST_TICKS_IN_A_FRAME); done += 1) tick();
    const isGone = ({ x }) => x < -w || x > width;
    for (const card of flying) {
      cards[card.id].style.translate = `${card.x}px ${card.y}px`;
      cards[card.id].classList.toggle("gone", isGone(card));
    }
    flying = flying.filter((card) => !isGone(card));
    if (flying.length || waiting.length) frame = requestAnimationFrame(draw);
    else done();
  }

  frame = requestAnimationFrame(draw);
  return () => {
    cancelAnimationFrame(frame);
    trails.remove();
    for (const card of cards) card.classList.remove("bouncing", "gone");
    view.jumpTo(view.table);
  };
}
