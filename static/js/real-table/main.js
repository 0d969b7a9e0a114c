// The coach beside real cards: the player enters a table, and follows advice a step at a time.

import "../site/main.js";
import { Arrows } from "../board/arrows.js";
import { Board } from "../board/board.js";
import { writeWithCards } from "../board/named-cards.js";
import { spoken } from "../cards/words.js";
import { $ } from "../lib/dom.js";
import { bestTarget, movable, runFrom, targets, wordFor } from "../rules/moves.js";
import { asText, fromFaces } from "./entry.js";
import { History } from "./history.js";
import { Keypad } from "./keypad.js";
import { showFault, showPanel } from "./panel.js";
import { asking } from "./questions.js";
import { post } from "./requests.js";
import * as states from "./states.js";

/** The second half of a double tap must not do the next step too. */
const DOUBLE_TAP_MS = 350;

const page = $("main").dataset;
/** By the server's clock, since it dates the game in the tally. */
const now = () => Number(page.now) + Math.round(performance.now());

function chosenRules() {
  const { draw, passes } = $("rules").elements;
  return { draw: Number(draw.value), passesLeft: passes.value ? Number(passes.value) : null };
}

const game = new History(states.atStart(chosenRules()));
const board = new Board($("felt"), game.now.table.draw, $("announcer"));
const arrows = new Arrows(board);
const keypad = new Keypad($("keypad"), (key) => game.add(states.answered(game.now, key)));
const isPlayable = () => game.now.mode === "play" && !game.now.questions.length;
let retry = () => {};
let lastStep = Number.NEGATIVE_INFINITY;

function show() {
  const { table, questions, advice } = game.now;
  const question = questions.length ? asking(table, questions[0]) : null;
  board.setDraw(table.draw);
  board.update(table);
  keypad.show(question?.keys ?? []);
  const step = isPlayable() && advice?.steps[0];
  const effects = step ? states.along(table, step.moves).effects : [];
  arrows.show(null, effects);
  const asked =
    question && (board.cards[question.id] ?? (question.place && board.topOf(question.place)));
  board.mark("hinted", asked ? [asked] : []);
  showFault();
  const words = showPanel(game.now, question, game.canGoBack);
  if (isPlayable() && !advice) advise();
  else board.say(spoken(words));
}

async function advise() {
  const asked = game.now;
  const {
    table: _asRead,
    match,
    ...advice
  } = await post(page.advice, { table: asText(asked.table) });
  if (game.now !== asked) return;
  if (!advice.error) return game.amend({ advice, match: asked.match ?? match });
  retry = show;
  if (!advice.canRetry) game.amend(states.checking(asked));
  showFault(advice);
}

async function useText() {
  const { draw, passes } = $("rules").elements;
  const typed = { table: $("text").value, draw: draw.value, passes: passes.value };
  const { table, match, ...advice } = await post(page.advice, typed);
  $("text-fault").hidden = !advice.error;
  writeWithCards($("text-fault"), advice.error ?? "");
  if (advice.error) return;
  const state = { began: now(), match, ...(game.now.mode === "check" && game.now) };
  const { rules } = game.now;
  game.add({ ...state, rules, table: fromFaces(table), questions: [], mode: "play", advice });
}

async function count(result) {
  const ended = game.now;
  const reply = await post(page.result, { began: ended.began, match: ended.match ?? "", result });
  if (game.now !== ended) return;
  retry = () => count(result);
  if (reply.error) showFault(reply);
  else game.add({ ...ended, mode: "counted", counted: reply.text });
}

function play(...moves) {
  const next = isPlayable() && states.moved(game.now, moves);
  if (next) game.add(next);
  return Boolean(next);
}

function tap({ place, id }) {
  const { table, mode, advice } = game.now;
  if (mode === "check") return game.add(states.reentering(game.now, place));
  if (!isPlayable()) return;
  if (place === "stock") return play("draw");
  if (id === undefined || !runFrom(table, id).length) return;
  // A card that the coach wants moved goes where the coach says.
  const [advised] = advice?.steps[0]?.moves ?? [];
  const target = bestTarget(table, id);
  const move = advised?.startsWith(table.faces[id])
    ? advised
    : target && wordFor(table, id, target);
  if (!move || !play(move)) board.shake(runFrom(table, id));
}

board.connect({
  isPlayable,
  movable: (place) => movable(game.now.table, place),
  targets: (id) => targets(game.now.table, id),
  tap,
  drop: (id, place) => Boolean(place) && play(wordFor(game.now.table, id, place)),
  rightClick() {},
});

const commands = {
  enter: () => game.add(states.entering(game.now, now())),
  "from-deal": () => game.add(states.dealing(game.now, now())),
  ask: () => game.add(states.playing(game.now)),
  done({ timeStamp, pointerType }) {
    if (pointerType && timeStamp - lastStep < DOUBLE_TAP_MS) return;
    lastStep = timeStamp;
    play(...game.now.advice.steps[0].moves);
  },
  again: () => retry(),
  "step-back": () => game.back(),
  correct: () => game.add(states.checking(game.now)),
  end: () => game.add({ ...game.now, mode: "ending", questions: [] }),
  startOver() {
    $("text").value = "";
    $("text-fault").hidden = true;
    game.add(states.atStart(game.now.rules));
  },
};
$("verdict").addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.parentElement === $("result")) count(button.value);
  else commands[button?.dataset.do ?? button?.id]?.(event);
});
$("rules").addEventListener("change", () => game.amend(states.withRules(game.now, chosenRules())));
$("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  useText();
});

// The browser lets the lock go whenever the page is hidden.
const stayAwake = () => !document.hidden && navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", stayAwake, { once: true });
stayAwake();

game.addEventListener("changed", show);
if ($("text").value && $("as-text").open) {
  // It came in a link, and waits for a tap, since asking may count as a hint.
  history.replaceState(null, "", location.pathname);
  game.add(states.atStart(chosenRules()));
  $("typed").scrollIntoView();
} else show();
