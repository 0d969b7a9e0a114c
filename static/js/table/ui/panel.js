// The figures and buttons round the table.

import { reveal } from "../../board/focus.js";
import { $, aria, showsScore, write } from "../../lib/dom.js";
import { _, ngettext, signed } from "../../lib/i18n.js";
import { toRedo, toUndo } from "../../rules/history.js";
import { Clock } from "./clocks.js";
import { isQuiet, notify } from "./notices.js";

/** An ordinary reply comes sooner than this, so the mark stays out of sight. */
const UNSAVED_AFTER_MS = 900;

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
      $("streak").parentElement.hidden = facts.streak === "0";
    }
  }

  update() {
    const { facts, settled, playable, covered, state, moves, score } = this.game;
    $("main").dataset.saved = settled;
    this.#clock.hold(covered || !playable);
    write($("score"), state.table.vegas ? signed(score) : score);
    if (state.table.passesLeft !== null) $("table").dataset.passesLeft = state.table.passesLeft;
    if ($("bank"))
      write($("bank"), signed(Number($("bank").dataset.before) + score * this.game.dealt));
    this.#debt();
    write($("moves"), moves);
    const usable = { undo: toUndo(state), redo: toRedo(state), restart: moves, hint: true };
    for (const [id, can] of Object.entries(usable)) {
      aria($(id), "disabled", !playable || covered || !can);
    }
    aria($("pause"), "disabled", !playable);
    aria($("pause"), "pressed", covered);
    this.#tally(facts);
    this.#announce($("finish"), this.game.finishable && !covered, _("Finish is ready."));
    if (settled) this.#stopWarning();
    else {
      this.#unsavedTimer ||= setTimeout(() => {
        this.#announce($("unsaved"), true, _("Not saved yet."));
        this.#price();
      }, UNSAVED_AFTER_MS);
    }
    this.#price();
  }

  /** Says once why the score stays at 0. */
  #debt() {
    const { owed, playable } = this.game;
    if (!playable || !owed || this.#toldOfDebt || !showsScore() || !isQuiet()) return;
    const text = ngettext(
      "Your hints cost points, so your score stays at 0 for the next {count} point.",
      "Your hints cost points, so your score stays at 0 for the next {count} points.",
      owed,
    );
    this.#toldOfDebt = true;
    notify(text, { outlastsMoves: true });
    this.say(text);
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

  /** Only a hint that costs points has a price. The server names it, for a table that it has seen. */
  #price() {
    const { facts, settled, waiting } = this.game;
    // The full price outlasts an ordinary wait for a reply, or it would blink at every move.
    const lingers = facts.hintCost === $("hint").dataset.cost && $("unsaved").hidden;
    const known = settled || (lingers && !waiting.includes("shown"));
    const cost = known && showsScore() ? Number(facts.hintCost) : 0;
    $("hint-price").textContent = cost ? ngettext("−{count} point", "−{count} points", cost) : "";
    $("hint-price").hidden = !cost;
  }

  #tally({ status }) {
    const tally = $("tally");
    if (!tally) return;
    const won = Number(tally.dataset.won) + (status === "won");
    const dealt = Number(tally.dataset.dealt) + Number(this.game.facts.dealt);
    tally.textContent = _("{won} of {dealt}", { won, dealt });
    // A first game would only read "0 of 1".
    tally.parentElement.hidden = !won && tally.dataset.dealt === "0";
  }
}
