// Connects a game to the board and to the buttons and notices round it, online or offline.

import { deal, finish } from "../board/animations.js";
import { Board } from "../board/board.js";
import { TRAVEL_MS } from "../board/view.js";
import { isFoundation } from "../cards/position.js";
import { describeMove, passesLeft } from "../cards/words.js";
import { carry } from "../lib/carried-notice.js";
import { $ } from "../lib/dom.js";
import { haptics } from "../lib/haptics.js";
import { _, sentences } from "../lib/i18n.js";
import { effectOf, movable, targets } from "../rules/moves.js";
import { keepSending, refusalIn } from "../sync/resend.js";
import { gameOf } from "../sync/waiting-moves.js";
import { moveOn, stayOnThisGame } from "./address.js";
import { Automatic } from "./automatic.js";
import { makeCommands } from "./commands.js";
import { Hints } from "./hints.js";
import { explainFailures } from "./not-saved.js";
import { watchForNudge } from "./nudge.js";
import { Pause } from "./pause.js";
import { watchShortcuts } from "./shortcuts.js";
import { Stuck } from "./stuck.js";
import { Taps } from "./taps.js";
import { watchFullscreen } from "./ui/fullscreen.js";
import { dismiss, makeRoom, notify, opening, outdate } from "./ui/notices.js";
import { watchOptions } from "./ui/options.js";
import { Panel } from "./ui/panel.js";
import { watchSimpleTable } from "./ui/simple.js";
import { sounds } from "./ui/sound.js";
import { watchForSuggestions } from "./ui/suggestions.js";
import { WinDialog } from "./ui/win-dialog.js";

/** How long another tab must be quiet before this one takes up what it did. */
const QUIET_MS = 700;
const NOT_SAVED = _("Your last moves here were not saved.");
const VERBS = {
  undo: _("Undone."),
  redo: _("Redone."),
  restart: _("Back to the start."),
  finish: _("Finishing."),
};

const page = $("main").dataset;

/** Gives say() for screen readers, tell() for everyone, the hints, and sendTheRest() for other games' moves. */
export function setUpTable(game) {
  // Before Pause listens, so that another tab's moves are taken up before the clock goes on.
  const catchUp = () => !document.hidden && game.catchUp();
  document.addEventListener("visibilitychange", catchUp);
  const pause = new Pause(game, page.game);

  const board = new Board($("felt"), game.rules.draw, $("announcer"));
  const { say } = board;
  const panel = new Panel(game, say);
  const winDialog = new WinDialog(board);
  const hints = new Hints(game, board, say);
  const stuck = new Stuck(game, board, say);
  const taps = new Taps(game, hints, (ids, reason) => {
    board.shake(ids);
    sounds.refuse();
    haptics.refuse();
    say(reason);
  });
  const isBusy = () => board.isHolding || document.querySelector("dialog[open]");
  const automatic = new Automatic(game, () => hints.leading || game.backend.asking || isBusy());
  const commands = makeCommands({ game, taps, winDialog, pause, automatic, stuck, say });
  board.connect({
    isPlayable: () => game.playable,
    movable: (place) => movable(game.table, place),
    targets: (id) => targets(game.table, id),
    tap: (hit) => taps.tap(hit),
    drop: (id, place) => taps.drop(id, place),
    rightClick: commands.sweep,
  });
  watchShortcuts(game, commands);

  function redraw(draw) {
    $("main").toggleAttribute("data-paused", game.covered);
    if (game.covered) board.cover(game.table);
    else board.update(game.table, draw);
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
    board.letGo();
    board.suggest(null);
    redraw();
    if (effect?.[1] === "stock" && game.table.passesLeft === 0) tell(passesLeft(game.table));
    hints.follow(before, words);
    if (page.kind !== "daily" && (words[0] === "finish" || game.table.won)) stayOnThisGame();
  });

  game.addEventListener("covered", () => {
    const onTable = $("felt").contains(document.activeElement);
    const onCover = document.activeElement === $("resume");
    taps.forget();
    board.letGo({ pointerToo: true });
    redraw(() => board.jumpTo(game.table));
    if (game.covered && onTable) $("resume").focus();
    else if (onCover) board.focus();
    if (!document.hidden) say(game.covered ? _("Paused.") : _("Playing."));
  });

  game.addEventListener(
    "answered",
    ({ detail: { before, changed, refused, dropped, request } }) => {
      const { facts, table } = game;
      if (changed) {
        // A hint or a notice was about the table as it lay.
        dismiss();
        hints.forget();
      }
      if (winDialog.begun) {
        winDialog.update(game.wonPanel);
        panel.update();
      } else if (facts.status === "won") {
        let wait = TRAVEL_MS;
        redraw(() => {
          if (!before.won) wait = finish(board, before, table);
        });
        if (page.kind !== "daily") stayOnThisGame();
        dismiss();
        say(_("You won!"));
        winDialog.begin(game.wonPanel, wait);
      } else if (facts.status === "left" || facts.status === "void") {
        if (dropped)
          carry(_("That game had ended somewhere else, so its last moves were not saved."));
        // Moving on would cut short the way to a review that the player has asked for.
        if (dropped || !game.backend.leaving) moveOn();
      } else {
        // The stuck notice gives the answers that it asked for.
        const unasked = game.stuck && request?.values?.pay === "nothing";
        if (facts.hintReason && !unasked) hints.show();
        redraw();
        if (refused && facts.dropped) tell(sentences(facts.notice, NOT_SAVED), { stays: true });
        else if (refused) tell(facts.notice, { stays: dropped });
      }
    },
  );

  document.addEventListener("click", ({ target }) => {
    commands[target.closest("[data-do]")?.dataset.do]?.();
  });

  explainFailures(game, tell);
  watchOptions({ board, automatic, tell });
  watchSimpleTable();
  watchForSuggestions(game, say);
  // An offline hint knows only the usual tips, and might not find the move.
  if (page.kind !== "offline") watchForNudge(game, commands.hint, say);
  watchFullscreen($("fullscreen"));

  addEventListener("focus", catchUp);
  addEventListener("online", () => game.catchUp());
  addEventListener("pageshow", ({ persisted }) => {
    game.backend.leaving = false;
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
  makeRoom(board);
  const fresh = game.facts.seq === "0" && game.settled;
  redraw(() => (fresh ? deal(board, game.table) : board.jumpTo(game.table)));
  if (news) say(news);
  if (game.wonPanel) winDialog.begin(game.wonPanel, 0);
  game.backend.send();
  const sendTheRest = keepSending(page.game, (outcomes) => {
    const refused = refusalIn(outcomes);
    if (refused) notify(refused, { stays: true });
  });
  return { say, tell, hints, sendTheRest };
}
