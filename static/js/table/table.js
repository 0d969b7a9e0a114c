// Puts the table together round a game, whoever its referee is.

import { $, aria } from "../dom.js";
import { moveOn, stayOnThisGame } from "./address.js";
import { Automatic } from "./automatic.js";
import { makeCommands } from "./commands.js";
import { Ending } from "./ending.js";
import { deal, finish } from "./flourish.js";
import { watchFullscreen } from "./fullscreen.js";
import { Hand } from "./hand.js";
import { haptics } from "./haptics.js";
import { Hints } from "./hints.js";
import { Keyboard } from "./keyboard.js";
import { Narrator } from "./narrator.js";
import { carry, dismiss, isSignedIn, makeRoom, notify, opening, outdate } from "./notices.js";
import { watchOptions } from "./options.js";
import { Panel } from "./panel.js";
import { Pause } from "./pause.js";
import { Pointer } from "./pointer.js";
import { isFoundation } from "./position.js";
import { FATES, keepSending } from "./resend.js";
import { effectOf } from "./rules.js";
import { sounds } from "./sound.js";
import { Stuck } from "./stuck.js";
import { watchForSuggestions } from "./suggestions.js";
import { TRAVEL_MS, View } from "./view.js";
import { gameOf } from "./waiting.js";
import { offlineOffer } from "./way-out.js";
import { describeMove } from "./words.js";

/** How long another tab must be quiet before this one takes up what it did. */
const QUIET_MS = 700;
const NOT_SAVED = "Your last moves here were not saved.";
const VERBS = {
  undo: "Undone.",
  redo: "Redone.",
  restart: "Back to the deal.",
  finish: "Finishing.",
};

const page = $("main").dataset;

/** Gives say() for screen readers, tell() for everyone, and sendTheRest() for other games' moves. */
export function layTable(game) {
  // Before Pause listens, so that another tab's moves are taken up before the clock goes on.
  const catchUp = () => !document.hidden && game.catchUp();
  document.addEventListener("visibilitychange", catchUp);
  const pause = new Pause(game, page.game);

  const view = new View($("felt"), game.draw);
  const narrator = new Narrator(view, $("announcer"));
  const { say } = narrator;
  const panel = new Panel(game, say);
  const ending = new Ending(view);
  const hints = new Hints(game, view, say);
  const stuck = new Stuck(game, view, say);
  const hand = new Hand(game, hints, (ids, reason) => {
    view.shake(ids);
    sounds.refuse();
    haptics.refuse();
    say(reason);
  });
  const isBusy = () => pointer.pressing || document.querySelector(".held, dialog[open]");
  const automatic = new Automatic(game, () => hints.leading || game.referee.asking || isBusy());
  const commands = makeCommands({ game, hand, ending, pause, automatic, stuck, say });
  const keyboard = new Keyboard({ game, view, hand, commands, say });
  const pointer = new Pointer(game, view, hand, commands.sweep);

  function redraw(draw = () => view.show(game.table)) {
    const { covered, table } = game;
    // While the game is paused, no card has its face.
    if (covered) {
      view.jumpTo({ ...table, faces: [] });
      narrator.cover();
    }
    $("main").toggleAttribute("data-paused", covered);
    if (!covered) {
      keyboard.keepingFocus(() => {
        draw();
        narrator.update(table);
      });
    }
    panel.update();
    stuck.update();
  }

  function tell(text, options) {
    // A dialog would hide the notice, and silence it too.
    document.querySelector("dialog[open]")?.close();
    notify(text, options);
    say(text);
  }

  game.addEventListener("played", ({ detail: { before, words, automatic } }) => {
    const effect = effectOf(before, words[0]);
    say(effect ? describeMove(before, effect) : VERBS[words[0]]);
    const home = isFoundation(effect?.[1]);
    if (home) sounds.home(before.places[effect[1]].length);
    else if (words[0] === "draw") sounds.draw();
    else sounds.place();
    if (!automatic) (home ? haptics.home : haptics.place)();
    outdate();
    view.suggest(null);
    redraw();
    hints.follow(before, words);
    if (page.kind !== "daily" && (words[0] === "finish" || game.table.won)) stayOnThisGame();
  });

  game.addEventListener("covered", () => {
    const onTable = $("felt").contains(document.activeElement);
    const onCover = document.activeElement === $("resume");
    hand.forget();
    redraw(() => view.jumpTo(game.table));
    if (game.covered && onTable) $("resume").focus();
    else if (onCover) keyboard.focus();
    if (!document.hidden) say(game.covered ? "Paused." : "Playing.");
  });

  game.addEventListener("answered", ({ detail: { before, changed, refused, dropped, errand } }) => {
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
      dismiss();
      say("You won!");
      ending.begin(game.wonPanel, wait);
    } else if (facts.status === "left" || facts.status === "void") {
      if (dropped) carry("That game had ended somewhere else, so its last moves were not saved.");
      // Moving on would cut short the way to a review that the player has asked for.
      if (dropped || !game.referee.leaving) moveOn();
    } else {
      // The stuck notice gives the answers that it asked for.
      const unasked = game.stuck && errand?.values?.pay === "nothing";
      if (facts.hintReason && !unasked) hints.show();
      redraw();
      if (refused && facts.dropped) tell(`${facts.notice} ${NOT_SAVED}`, { stays: true });
      else if (refused) tell(facts.notice, { stays: dropped });
    }
  });

  game.addEventListener("failed", ({ detail: { errand, status } }) => {
    aria($("hint"), "busy", null);
    if (game.stuck && errand.values?.pay === "nothing") return;
    const { name } = errand;
    const free = name === "hint" ? " Nothing was charged." : "";
    if (status === 429) tell(`That is too many in a short time.${free} Try again in a moment.`);
    else if (name === "hint" && status === 503) {
      tell(`The solver is starting or busy.${free} Try again in a moment.`);
    } else if (name === "hint" || name === "new-deal") {
      tell(`No connection.${free} Try again shortly.`, { offer: offlineOffer(game) });
    }
  });

  game.addEventListener("dropped", () => {
    // Said after the table has caught up, which would take the notice away.
    const text = "Moves that another tab left waiting could not be saved: the game had moved on.";
    game.addEventListener("answered", () => tell(text, { stays: true }), { once: true });
  });

  game.addEventListener("lost", () => {
    const text = isSignedIn()
      ? "You are no longer signed in here. Sign in to go on with your account’s games."
      : "The site does not recognise the game that you were playing.";
    const kept = game.settled ? "" : " This browser keeps your last moves, and will try again.";
    carry(text + kept, { toGuests: true });
    moveOn();
  });

  document.addEventListener("click", ({ target }) => {
    commands[target.closest("[data-do]")?.dataset.do]?.();
  });

  watchOptions({ view, automatic, tell });
  watchForSuggestions(game, say);
  watchFullscreen($("fullscreen"));

  addEventListener("focus", catchUp);
  addEventListener("online", () => game.catchUp());
  addEventListener("pageshow", ({ persisted }) => {
    game.referee.leaving = false;
    if (persisted) catchUp();
  });

  let quiet = 0;
  addEventListener("storage", ({ key }) => {
    if (gameOf(key) !== page.game) return;
    panel.update();
    clearTimeout(quiet);
    quiet = setTimeout(catchUp, QUIET_MS);
  });

  const news = opening();
  makeRoom(view);
  const fresh = game.facts.seq === "0" && game.settled;
  redraw(() => (fresh ? deal(view, game.table) : view.jumpTo(game.table)));
  if (news) say(news);
  if (game.wonPanel) ending.begin(game.wonPanel, 0);
  game.referee.send();
  const sendTheRest = keepSending(page.game, (fates) => {
    const refused = Object.keys(FATES).find((fate) => fates.has(fate));
    if (refused) notify(FATES[refused], { stays: true });
  });
  return { say, tell, sendTheRest };
}
