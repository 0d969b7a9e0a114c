// A puzzle: the page plays the moves, and the server judges them once a card would turn up.

import "../site/main.js";
import { Arrows } from "../board/arrows.js";
import { Board } from "../board/board.js";
import { showStock } from "../board/stock-strip.js";
import { isFoundation, readCards, readRules, top } from "../cards/position.js";
import { describeMove } from "../cards/words.js";
import { csrfHeader } from "../lib/cookies.js";
import { $, aria } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { Line } from "../review/line.js";
import { movable, runFrom, targets, wordFor } from "../rules/moves.js";
import { Attempt } from "./attempt.js";

const { dataset } = $("main");
const draw = Number(dataset.draw);
const start = { ...readCards($("felt")), faces: JSON.parse(dataset.faces), ...readRules(dataset) };
const mistake = JSON.parse(dataset.played ?? "null");
const attempt = new Attempt(start, mistake);
const board = new Board($("felt"), draw, $("announcer"));
const arrows = new Arrows(board);
const form = $("task");
/** A tapped card that has a choice of places. */
let waiting = null;

function lay(table) {
  const { stock, waste } = table.places;
  const drawTo = (count) => play(...Array(count).fill("draw"));
  const canPick = !attempt.isOver;
  choose(null);
  board.update(table);
  arrows.show();
  showStock($("stock-strip").lastChild, table, () => true, canPick && drawTo);
  $("stock-strip").hidden = !stock.length && !waste.length;
  $("tap-to-draw").hidden = !canPick;
}

function update() {
  lay(attempt.table);
  if (!attempt.words.length && !attempt.isOver) arrows.show(mistake);
  aria($("undo"), "disabled", !attempt.words.length || attempt.isOver || null);
  aria($("give-up"), "disabled", attempt.isOver || null);
  if (attempt.isOver) send();
}

function send() {
  form.elements.moves.value = attempt.words.join(" ");
  dataset.saved = false;
  $("not-sent").hidden = true;
  window.htmx.trigger(form, "answer");
}

function play(...words) {
  if (attempt.isOver) return false;
  let effect = null;
  for (const word of words) {
    const before = attempt.table;
    effect = attempt.play(word);
    if (effect && !attempt.isOver) board.say(describeMove(before, effect));
  }
  update();
  return Boolean(effect);
}

/** One place for each real choice: any foundation will do, and any empty pile. */
function choices(id) {
  const { table } = attempt;
  const kind = (place) => (isFoundation(place) ? "home" : top(table, place));
  return targets(table, id).filter((place, at, all) => all.map(kind).indexOf(kind(place)) === at);
}

function choose(id) {
  waiting = id;
  board.mark("hinted", id === null ? [] : [board.cards[id]]);
  board.markPlaces("wanted", id === null ? [] : choices(id));
  if (id !== null) board.say(_("Choose one of the marked places."));
}

const drop = (id, place) => Boolean(place) && play(wordFor(attempt.table, id, place));

/** A tap never chooses between places, since the choice may be the puzzle. */
function tap({ place, id }) {
  if (attempt.isOver) return;
  if (waiting !== null && targets(attempt.table, waiting).includes(place)) drop(waiting, place);
  else if (place === "stock") play("draw");
  else if (id === undefined || id === waiting) choose(null);
  else if (choices(id).length > 1) choose(id);
  else if (!drop(id, choices(id)[0])) board.shake(runFrom(attempt.table, id));
}

board.connect({
  isPlayable: () => !attempt.isOver,
  movable: (place) => movable(attempt.table, place),
  targets: (id) => targets(attempt.table, id),
  tap,
  drop,
  rightClick() {},
});

$("undo").addEventListener("click", () => {
  if (attempt.isOver) return;
  attempt.undo();
  update();
});
$("give-up").addEventListener("click", () => {
  if (attempt.isOver) return;
  attempt.giveUp();
  update();
});
$("send-again").addEventListener("click", send);
form.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, csrfHeader());
});
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) $("not-sent").hidden = false;
});
$("verdict").addEventListener("htmx:afterSettle", () => {
  const element = $("answer").querySelector(".line");
  const show = (table, effects) => {
    lay(table);
    arrows.show(null, effects);
  };
  if (element) new Line(element, start, show).goTo(0);
  dataset.saved = true;
  $("verdict-title").focus();
});

// A reload then shows the same puzzle.
history.replaceState(null, "", dataset.address);
update();
