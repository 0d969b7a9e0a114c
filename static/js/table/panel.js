// The figures and buttons round the table.

import { $, aria } from "../dom.js";
import { Clock } from "./clocks.js";

/** An ordinary reply comes sooner than this, so the mark stays out of sight. */
const UNSAVED_AFTER_MS = 900;

export class Panel {
  #clock = new Clock();
  #unsavedTimer = 0;

  constructor(game, say) {
    this.game = game;
    this.say = say;
    game.addEventListener("played", () => {
      this.#clock.wind();
      aria($("hint"), "busy", null);
    });
    game.addEventListener("answered", () => this.#answered());
    this.#answered();
  }

  #answered() {
    const { facts, outbox } = this.game;
    if (!outbox.words.length) this.#clock.set(Number(facts.clock), Number(facts.clockLimit));
    this.#stopWarning();
    aria($("hint"), "busy", null);
    if (facts.streak) {
      $("streak").textContent = facts.streak;
      $("streak-at-stake").hidden = facts.atStake !== "1";
    }
  }

  update() {
    const { facts, settled, playable, history, table } = this.game;
    $("main").dataset.saved = settled;
    $("score").textContent = facts.score;
    for (const id of ["undo", "restart"]) aria($(id), "disabled", !playable || !history.length);
    aria($("hint"), "disabled", !playable);
    this.#tally(facts);
    const open = Object.values(table.down).every((count) => !count);
    this.#reveal($("finish"), playable && open && facts.finish === "1", "Finish is ready.");
    // Waiting moves may have found a way out, but draws cannot have.
    const onlyDraws = this.game.outbox.words.every((word) => word === "draw");
    const stuck = $("stuck");
    this.#reveal(stuck, onlyDraws && facts.stuck === "1", stuck.firstElementChild.textContent);
    if (settled) this.#stopWarning();
    else {
      this.#unsavedTimer ||= setTimeout(() => {
        this.#reveal($("unsaved"), true, "Not saved yet.");
        this.#price();
      }, UNSAVED_AFTER_MS);
    }
    this.#price();
  }

  #stopWarning() {
    clearTimeout(this.#unsavedTimer);
    this.#unsavedTimer = 0;
    $("unsaved").hidden = true;
  }

  #reveal(element, shown, news) {
    if (shown && element.hidden) this.say(news);
    if (!shown && element.contains(document.activeElement)) $("undo").focus();
    element.hidden = !shown;
  }

  /** The server names the price, so there is none for a table that it has not seen. */
  #price() {
    const { facts, settled, outbox } = this.game;
    const free = Number(facts.freeHints);
    const owed = outbox.words.includes("shown");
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
    tally.textContent = `${won.toLocaleString("en")} of ${dealt.toLocaleString("en")}`;
  }
}
