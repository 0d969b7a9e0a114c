// Puts the table together.

import { $, aria } from "../dom.js";
import { moveOn, stayOnThisGame } from "./address.js";
import { makeCommands } from "./commands.js";
import { Ending } from "./ending.js";
import { deal, finish } from "./flourish.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { Hints } from "./hints.js";
import { Keyboard } from "./keyboard.js";
import { watchMidnight } from "./midnight.js";
import { Narrator } from "./narrator.js";
import { carry, dismiss, notify, opening } from "./notices.js";
import { watchOptions } from "./options.js";
import { Panel } from "./panel.js";
import { Pointer } from "./pointer.js";
import { isFoundation } from "./position.js";
import { effectOf } from "./rules.js";
import { sounds } from "./sound.js";
import { TRAVEL_MS, View } from "./view.js";
import { gameOf, sendOthers } from "./waiting.js";
import { describeMove } from "./words.js";

/** How long another tab must be quiet before this one takes up what it did. */
const QUIET_MS = 700;
const NOT_SAVED = "Your last moves here were not saved.";

const page = $("main").dataset;

const game = new Game(page, $("table"));
const view = new View($("felt"), game.draw);
const narrator = new Narrator(view, $("announcer"));
const { say } = narrator;
const panel = new Panel(game, say);
const ending = new Ending(view);
const hints = new Hints(game, view, say);
const hand = new Hand(game, (ids, reason) => {
  view.shake(ids);
  sounds.refuse();
  say(reason);
});
const commands = makeCommands({ game, hand, ending, say });
const keyboard = new Keyboard({ game, view, hand, commands, say });
new Pointer(game, view, hand);

function redraw(draw = () => view.show(game.table)) {
  keyboard.keepingFocus(() => {
    draw();
    narrator.update(game.table);
  });
  panel.update();
}

function tell(text, options) {
  // A dialog would hide the notice, and silence it too.
  document.querySelector("dialog[open]")?.close();
  notify(text, options);
  say(text);
}

game.addEventListener("played", ({ detail: { before, words } }) => {
  const effect = effectOf(before, words[0]);
  const verbs = { undo: "Undone.", restart: "Back to the deal.", finish: "Finishing." };
  say(effect ? describeMove(before, effect) : verbs[words[0]]);
  if (isFoundation(effect?.[1])) sounds.home(before.places[effect[1]].length);
  else if (words[0] === "draw") sounds.draw();
  else sounds.place();
  dismiss();
  view.suggest(null);
  redraw();
  hints.follow(before, words);
  if (page.kind !== "daily" && (words[0] === "finish" || game.table.won)) stayOnThisGame();
});

game.addEventListener("answered", ({ detail: { before, changed, refused, dropped } }) => {
  const { facts, table } = game;
  if (changed) {
    // A hint or a notice was about the table as it lay.
    dismiss();
    hints.forget();
  }
  if (ending.begun) {
    ending.update(game.wonPanel);
    panel.update();
  } else if (facts.status === "won") {
    let wait = TRAVEL_MS;
    redraw(() => {
      if (!before.won) wait = finish(view, before, table);
    });
    if (page.kind !== "daily") stayOnThisGame();
    ending.begin(game.wonPanel, wait);
  } else if (facts.status === "left" || facts.status === "void") {
    if (dropped) carry("That game had ended somewhere else, so its last moves were not saved.");
    moveOn();
  } else {
    if (facts.hintReason) hints.show();
    redraw();
    if (refused) tell(facts.dropped ? `${facts.notice} ${NOT_SAVED}` : facts.notice);
  }
});

game.addEventListener("failed", ({ detail: { errand, status } }) => {
  aria($("hint"), "busy", null);
  const free = errand === "hint" ? " Nothing was charged." : "";
  if (status === 429) tell(`That is too many in a short time.${free} Try again in a moment.`);
  else if (errand === "hint" && status === 503) {
    tell(`The solver is starting or busy.${free} Try again in a moment.`);
  } else if (errand === "hint" || errand === "new-deal") {
    tell(`No connection.${free} Try again shortly.`);
  }
});

game.addEventListener("dropped", () => {
  // Said after the table has caught up, which would take the notice away.
  const text = "Moves that another tab left waiting could not be saved: the game had moved on.";
  game.addEventListener("answered", () => tell(text, { stays: true }), { once: true });
});

game.addEventListener("lost", moveOn);

document.addEventListener("click", ({ target }) => {
  commands[target.closest("[data-do]")?.dataset.do]?.();
});

watchOptions(view, tell);

const catchUp = () => !document.hidden && game.catchUp();
document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp);
addEventListener("online", () => {
  game.catchUp();
  sendTheRest();
});
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

let quiet = 0;
addEventListener("storage", ({ key }) => {
  if (gameOf(key) !== page.game) return;
  panel.update();
  clearTimeout(quiet);
  quiet = setTimeout(catchUp, QUIET_MS);
});

async function sendTheRest() {
  if (await sendOthers(page.game)) return;
  notify("Moves left waiting in another game could not be saved: it had moved on.", {
    stays: true,
  });
}

watchMidnight(game, say);

const fresh = game.facts.seq === "0" && game.settled;
redraw(() => (fresh ? deal(view, game.table) : view.jumpTo(game.table)));
const news = opening();
if (news) say(news);
if (game.wonPanel) ending.begin(game.wonPanel, 0);
game.outbox.send();
sendTheRest();
