// Puts the table together.

import { $, aria } from "../dom.js";
import { moveOn, stayOnThisGame } from "./address.js";
import { countDown } from "./clocks.js";
import { makeCommands } from "./commands.js";
import { Ending } from "./ending.js";
import { deal, finish } from "./flourish.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { showHint } from "./hints.js";
import { Keyboard } from "./keyboard.js";
import { Narrator } from "./narrator.js";
import { dismiss, notify, opening } from "./notices.js";
import { watchOptions } from "./options.js";
import { Panel } from "./panel.js";
import { Pointer } from "./pointer.js";
import { isFoundation } from "./position.js";
import { effectOf } from "./rules.js";
import { sounds } from "./sound.js";
import { TRAVEL_MS, View } from "./view.js";
import { sendOthers } from "./waiting.js";
import { describeMove } from "./words.js";

const page = $("main").dataset;

const game = new Game(page, $("table"));
const view = new View($("felt"), game.draw);
const narrator = new Narrator(view, $("announcer"));
const { say } = narrator;
const panel = new Panel(game, say);
const ending = new Ending(view);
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
  $("main").dataset.saved = game.settled;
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
  if (page.kind !== "daily" && (words[0] === "finish" || game.table.won)) stayOnThisGame();
});

game.addEventListener("answered", ({ detail: { before, refused } }) => {
  const { facts, table } = game;
  if (facts.status === "won" && !ending.begun) {
    let wait = TRAVEL_MS;
    redraw(() => {
      if (!before.won) wait = finish(view, before, table);
    });
    if (page.kind !== "daily") stayOnThisGame();
    ending.begin(game.wonPanel, wait);
  } else if (facts.status === "left" || facts.status === "void") {
    moveOn();
  } else if (!ending.begun) {
    if (JSON.stringify(before.places) !== JSON.stringify(table.places)) view.suggest(null);
    redraw();
    if (refused) tell(facts.notice);
    if (facts.hintReason) showHint(game, view, say);
  }
});

game.addEventListener("failed", ({ detail: { errand, status } }) => {
  aria($("hint"), "busy", null);
  if (status === 429) tell("That is too many in a short time. Try again in a moment.");
  else if (errand === "hint" || errand === "new-deal") tell("No connection. Try again shortly.");
});

game.addEventListener("lost", moveOn);

document.addEventListener("click", ({ target }) => {
  commands[target.closest("[data-do]")?.dataset.do]?.();
});

watchOptions(view, tell);

const catchUp = () => !document.hidden && !ending.begun && game.catchUp();
document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp);
addEventListener("online", catchUp);
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

function atMidnight() {
  const toToday = () => location.assign("/daily/");
  if (game.playable && !panel.begun && game.settled) toToday();
  else if (game.playable) {
    stayOnThisGame();
    const offer = { label: "Today’s deal", act: toToday };
    tell("A new daily is ready. You can finish this one first.", { stays: true, offer });
  }
}
if ($("countdown")) countDown($("countdown"), atMidnight);

const fresh = game.facts.seq === "0" && game.settled;
redraw(() => (fresh ? deal(view, game.table) : view.jumpTo(game.table)));
if (opening()) say(opening());
if (game.wonPanel) ending.begin(game.wonPanel, 0);
game.outbox.send();
sendOthers(page.game);
