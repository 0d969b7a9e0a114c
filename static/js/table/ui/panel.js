// The figures and buttons round the table.

import { reveal } from "../../board/focus.js";
import { $, aria, chosen, write } from "../../lib/dom.js";
import { toRedo, toUndo } from "../../rules/history.js";
import { Clock } from "./clocks.js";
import { isQuiet, notify } from "./notices.js";

/** An ordinary reply comes sooner than this, so the mark stays out of sight. */
const UNSAVED_AFTER_MS = 900;
const AIDS = ["undo", "restart"];

/** The first use of a locale is slow, and most tallies need none. */
const grouped = (count) => (count < 1000 ? count : count.toLocaleString("en"));

export class Panel {
  #clock = new Clock();
  #unsavedTimer = 0;
  #toldOfDebt = false;

  constructor(game, say) {
    this.game = game;
    this.say = say;
    game.addEventListener("played", () => {
      this.#clock.extend();
      aria($("hint"), "busy", null);
    });
    game.addEventListener("covered", () => aria($("hint"), "busy", null));
    game.addEventListener("answered", () => this.#answered());
    this.#clock.hold(game.covered);
    this.#clock.set(Number(game.facts.clock), Number(game.facts.clockLimit));
    this.#answered();
  }

  #answered() {
    const { facts, backend, covered } = this.game;
    const times = [facts.clock, facts.clockLimit].map(Number);
    if (!backend.actions.length) this.#clock[covered ? "agree" : "set"](...times);
    this.#stopWarning();
    if (!backend.asking) aria($("hint"), "busy", null);
    if (facts.streak) {
      $("streak").textContent = facts.streak;
      $("streak-at-stake").hidden = facts.atStake !== "1";
    }
  }

  update() {
    const { facts, settled, playable, covered, state, moves, score, waiting } = this.game;
    $("main").dataset.saved = settled;
    this.#clock.hold(covered || !playable);
    write($("score"), score);
    this.#debt();
    write($("moves"), moves);
    $("clean").hidden = facts.clean !== "1" || !moves || AIDS.some((aid) => waiting.includes(aid));
    const usable = { undo: toUndo(state), redo: toRedo(state), restart: moves, hint: true };
    for (const [id, can] of Object.entries(usable)) {
      aria($(id), "disabled", !playable || covered || !can);
    }
    aria($("pause"), "disabled", !playable);
    aria($("pause"), "pressed", covered);
    this.#tally(facts);
    this.#announce($("finish"), this.game.finishable && !covered, "Finish is ready.");
    if (settled) this.#stopWarning();
    else {
      this.#unsavedTimer ||= setTimeout(() => {
        this.#announce($("unsaved"), true, "Not saved yet.");
        this.#price();
      }, UNSAVED_AFTER_MS);
    }
    this.#price();
  }

  /** Says why the score stays at 0, beside it and once in a notice. */
  #debt() {
    const { owed, playable } = this.game;
    const [label, owes] = [$("score-label"), playable && owed > 0];
    if (owes && !this.#toldOfDebt && chosen("showScore") && isQuiet()) {
      const text = `You still owe ${owed} points for hints. Your score rises once they are paid.`;
      this.#toldOfDebt = true;
      notify(text, { outlastsMoves: true });
      this.say(text);
    }
    write(label, owes ? `Owe ${owed}` : "Score");
  }

  #stopWarning() {
    clearTimeout(this.#unsavedTimer);
    this.#unsavedTimer = 0;
    reveal($("unsaved"), false);
  }

  #announce(element, shown, news) {
    if (shown && element.hidden) this.say(news);
    reveal(element, shown);
  }

  /** The server names the price, so there is none for a table that it has not seen. */
  #price() {
    const { facts, settled, waiting } = this.game;
    const free = Number(facts.freeHints);
    const owed = waiting.includes("shown");
    // The full price outlasts an ordinary wait for a reply, or it would blink at every move.
    const lingers = facts.hintCost === $("hint").dataset.cost && $("unsaved").hidden;
    const known = settled || (!owed && (free > 0 || lingers));
    const price = facts.hintCost === "0" ? `${free || ""} free`.trim() : `−${facts.hintCost}`;
    $("hint-price").textContent = known ? price : "";
    $("hint-price").hidden = !known;
    const unit = facts.hintCost === "0" ? "" : " points";
    aria($("hint"), "label", known ? `Hint ${price}${unit}` : "Hint");
  }

  #tally({ status }) {
    const tally = $("tally");
    if (!tally) return;
    const won = Number(tally.dataset.won) + (status === "won");
    const dealt = Number(tally.dataset.dealt) + Number(this.game.facts.dealt);
    tally.textContent = `${grouped(won)} of ${grouped(dealt)}`;
  }
}
