// Stepping through an ended game on the table.

import "../site/main.js";
import { Arrows } from "../board/arrows.js";
import { writeWithCards } from "../board/named-cards.js";
import { showStock } from "../board/stock-strip.js";
import { View } from "../board/view.js";
import { symbol } from "../cards/cards.js";
import { forward, PILES, readCards, readRules } from "../cards/position.js";
import { describeMove, moveInPast } from "../cards/words.js";
import { $, aria } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { Line } from "./line.js";
import { Track } from "./track.js";

const STEP_MS = 450;

const { dataset } = $("main");
const effects = JSON.parse(dataset.effects);
const faces = JSON.parse(dataset.faces);
const slider = $("step");
const view = new View($("felt"), Number(dataset.draw));
const arrows = new Arrows(view);

const tables = [{ ...readCards($("felt")), faces, ...readRules(dataset) }];
for (const effect of effects) tables.push(forward(tables.at(-1), effect));

const lessons = [...document.querySelectorAll(".lesson")].map((item) => {
  const step = Number(item.dataset.made);
  const known = item.dataset.stock.split(" ");
  const isKnown = (id) => known.includes(faces[id]);
  const [strip, stripAfter] = item.querySelectorAll(".stock");
  if (stripAfter) showStock(stripAfter, tables[step + 1], isKnown);
  const line = new Line(item.querySelector(".line"), tables[step], (table, better, at) => {
    goTo(step);
    lay(table);
    arrows.show(!at && effects[step], better);
    if (strip) showStock(strip, table, isKnown);
  });
  return { item, step, line };
});
const stops = lessons.map(({ step }) => step);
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

function caption(at, lesson) {
  const next = { number: at + 1 };
  if (lesson && effects[at]) {
    const better = lesson.line.texts[0].textContent;
    return sentences(
      _("Move {number}: the red arrow is yours.", next),
      better.replaceAll("\ufe0e", ""),
    );
  }
  const lostAt = Number(dataset.lostAt);
  if (at + 1 === lostAt) return _("After move {number}, you could not win.", next);
  const chance = at >= lostAt ? _("No win was possible here.") : track.describe(at);
  if (!at) return sentences(_("The start."), chance);
  const where = _("Move {number} of {all}.", { number: at, all: effects.length });
  const inWords = "verdict" in dataset || "autoplay" in dataset ? describeMove : moveInPast;
  return sentences(where, inWords(tables[at - 1], effects[at - 1]), chance);
}

function show(step) {
  slider.value = step;
  const at = slider.valueAsNumber;
  const lesson = lessons.find((each) => each.step === at);
  lay(tables[at]);
  arrows.show((lesson || at + 1 === Number(dataset.lostAt)) && effects[at], lesson?.line.steps[0]);
  track.show(at);
  writeWithCards($("where").firstChild, caption(at, lesson));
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

function teach(lesson) {
  for (const each of lessons) each.item.hidden = each !== lesson;
  lesson.line.goTo(0);
}

$("more-lessons")?.addEventListener("click", ({ target }) => {
  const lesson = lessons[target.closest("button")?.value];
  if (!lesson) return;
  teach(lesson);
  lesson.item.querySelector("h2").focus();
});
$("find")?.addEventListener("click", () => {
  const step = Number($("find").value);
  goTo(step);
  arrows.show(null, [effects[step]]);
});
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
if (lessons.length) teach(lessons[0]);
if ("autoplay" in dataset && slider.valueAsNumber < effects.length) run(true);
