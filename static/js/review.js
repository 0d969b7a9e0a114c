// Stepping through an ended game on the table.

import { $, aria } from "./dom.js";
import { forward, readCards } from "./table/position.js";
import { effectOf } from "./table/rules.js";
import { View } from "./table/view.js";
import { describeMove } from "./table/words.js";

const STEP_MS = 450;

const { dataset } = $("main");
const effects = JSON.parse(dataset.effects);
const slider = $("step");
const view = new View($("felt"), Number(dataset.draw));

const tables = [
  { ...readCards($("felt")), faces: JSON.parse(dataset.faces), draw: Number(dataset.draw) },
];
for (const effect of effects) tables.push(forward(tables.at(-1), effect));

let timer = 0;

function show(step) {
  slider.value = step;
  const at = slider.valueAsNumber;
  const table = tables[at];
  view.show(table);
  const last = at
    ? `Move ${at} of ${effects.length}: ${describeMove(tables[at - 1], effects[at - 1])}`
    : "As dealt.";
  const lastChance = at + 1 === Number(dataset.lostAt) && dataset.instead;
  view.suggest(lastChance ? effectOf(table, dataset.instead) : null);
  $("where").textContent = lastChance
    ? `Before move ${at + 1}. The marked move keeps the win.`
    : last;
  $("retry").disabled = table.won;
  if (at === effects.length) run(false);
}

function run(on) {
  clearInterval(timer);
  aria($("run"), "pressed", on);
  // A screen reader could not keep up with the moves.
  aria($("where"), "live", on ? "off" : "polite");
  if (!on) return;
  if (slider.valueAsNumber === effects.length) slider.value = 0;
  timer = setInterval(() => show(slider.valueAsNumber + 1), STEP_MS);
}

function stepBy(count) {
  run(false);
  show(slider.valueAsNumber + count);
}

slider.addEventListener("input", () => stepBy(0));
$("back").addEventListener("click", () => stepBy(-1));
$("forward").addEventListener("click", () => stepBy(1));
$("run").addEventListener("click", () => run($("run").getAttribute("aria-pressed") !== "true"));
document.addEventListener("keydown", (event) => {
  const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (count && event.target !== slider && !event.altKey) stepBy(count);
});

stepBy(0);
if ("autoplay" in dataset) run(true);
