// Stepping through an ended game on the table.

import "../site/main.js";
import { Arrows } from "../board/arrows.js";
import { writeWithCards } from "../board/named-cards.js";
import { View } from "../board/view.js";
import { symbol } from "../cards/cards.js";
import { forward, PILES, readCards, turnsStock } from "../cards/position.js";
import { describeMove, moveInPast } from "../cards/words.js";
import { $, aria } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { Track } from "./track.js";

const STEP_MS = 450;
const LINE_MS = { card: 800, stock: 220, end: 1600 };

const { dataset } = $("main");
const effects = JSON.parse(dataset.effects);
const faces = JSON.parse(dataset.faces);
const slider = $("step");
const view = new View($("felt"), Number(dataset.draw));
const arrows = new Arrows(view);

const tables = [{ ...readCards($("felt")), faces, draw: Number(dataset.draw) }];
for (const effect of effects) tables.push(forward(tables.at(-1), effect));

const mistakes = [...document.querySelectorAll(".mistakes > li")].map((item) => ({
  item,
  step: Number(item.dataset.at) - 1,
  better: JSON.parse(item.dataset.better),
}));
const stops = mistakes.map(({ step }) => step);
const track = new Track(JSON.parse(dataset.swings ?? "[]"), stops, goTo);

let timer = 0;

function lay(table) {
  const peeking = $("peek").checked;
  const hidden = PILES.flatMap((pile) => table.places[pile].slice(0, table.down[pile]));
  const down = Object.fromEntries(PILES.map((pile) => [pile, 0]));
  view.show(peeking ? { ...table, down } : table);
  view.mark("peeked", peeking ? hidden.map((id) => view.cards[id]) : []);
  const stock = table.places.stock.map((id) => symbol(faces[id])).reverse();
  $("stock").hidden = !peeking || !stock.length;
  writeWithCards($("stock"), _("The stock, from the top: {cards}", { cards: stock.join(" ") }));
}

function caption(at, isMistake) {
  const next = { number: at + 1 };
  if (isMistake) return _("Move {number}: the red arrow is yours, and gold is better.", next);
  if (at + 1 === Number(dataset.lostAt)) return _("After move {number}, you could not win.", next);
  if (!at) return sentences(_("The start."), track.describe(at));
  const where = _("Move {number} of {all}.", { number: at, all: effects.length });
  const inWords = "verdict" in dataset || "autoplay" in dataset ? describeMove : moveInPast;
  return sentences(where, inWords(tables[at - 1], effects[at - 1]), track.describe(at));
}

function show(step) {
  slider.value = step;
  const at = slider.valueAsNumber;
  const mistake = mistakes.find((each) => each.step === at);
  lay(tables[at]);
  arrows.show((mistake || at + 1 === Number(dataset.lostAt)) && effects[at], mistake?.better);
  track.show(at);
  for (const each of mistakes) aria(each.item, "current", each === mistake || null);
  writeWithCards($("where").firstChild, caption(at, mistake));
  if ($("retry")) $("retry").disabled = tables[at].won;
  if (at === effects.length) run(false);
}

function run(on) {
  clearTimeout(timer);
  aria($("run"), "pressed", on);
  // A screen reader could not keep up with the moves.
  aria($("where"), "live", on ? "off" : "polite");
  if (!on) return;
  if (slider.valueAsNumber === effects.length) show(0);
  const next = () => {
    timer = setTimeout(next, STEP_MS);
    show(slider.valueAsNumber + 1);
  };
  timer = setTimeout(next, STEP_MS);
}

function goTo(step) {
  run(false);
  show(step);
}

const stepBy = (count) => goTo(slider.valueAsNumber + count);

/** Play a mistake's better line on the table, and then put the cards back. */
function watch({ step, better }) {
  goTo(step);
  $("where").firstChild.textContent = _("This is better than move {number}.", { number: step + 1 });
  const next = (table, [effect, ...rest]) => {
    const wait = effect ? LINE_MS[turnsStock(effect) ? "stock" : "card"] : LINE_MS.end;
    timer = setTimeout(() => {
      if (!effect) return show(step);
      const after = forward(table, effect);
      lay(after);
      arrows.show();
      next(after, rest);
    }, wait);
  };
  next(tables[step], better);
}

for (const mistake of mistakes) {
  mistake.item.addEventListener("click", ({ target }) => {
    if (target.closest(".watch")) watch(mistake);
    else goTo(mistake.step);
  });
}
slider.addEventListener("input", () => stepBy(0));
$("peek").addEventListener("change", () => stepBy(0));
$("back").addEventListener("click", () => stepBy(-1));
$("forward").addEventListener("click", () => stepBy(1));
$("run").addEventListener("click", () => run($("run").getAttribute("aria-pressed") !== "true"));
document.addEventListener("keydown", (event) => {
  const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (count && event.target !== slider && !event.altKey) stepBy(count);
});

stepBy(0);
if ("autoplay" in dataset && slider.valueAsNumber < effects.length) run(true);
