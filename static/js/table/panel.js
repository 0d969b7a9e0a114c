// The figures and buttons round the table.

import { $, aria } from "../dom.js";
import { Clock } from "./clocks.js";

/** An ordinary reply comes sooner than this, so the mark stays out of sight. */
const UNSAVED_AFTER_MS = 900;

export class Panel {
  #clock = new Clock();
  begun = $("main").dataset.begun === "true";
  #unsavedTimer = 0;

  constructor(game, say) {
    this.game = game;
    this.say = say;
    game.addEventListener("played", () => this.#clock.wind());
    game.addEventListener("answered", () => this.#answered());
    this.#answered();
  }

  #answered() {
    const { facts, settled } = this.game;
    if (settled) this.#clock.set(Number(facts.clock), Number(facts.clockLimit));
    this.begun ||= facts.status === "won" || Number(facts.clockLimit) > 0;
    clearTimeout(this.#unsavedTimer);
    this.#unsavedTimer = 0;
    $("unsaved").hidden = true;
    aria($("hint"), "busy", null);
  }

  update() {
    const { facts, settled, playable, history, table } = this.game;
    $("score").textContent = facts.score;
    for (const id of ["undo", "restart"]) aria($(id), "disabled", !playable || !history.length);
    aria($("hint"), "disabled", !playable);
    this.#price(facts, settled);
    this.#tally(facts);
    const open = Object.values(table.down).every((count) => !count);
    this.#reveal($("finish"), playable && open && facts.finish === "1", "Finish is ready.");
    // Waiting moves may have found a way out, but draws cannot have.
    const onlyDraws = this.game.outbox.words.every((word) => word === "draw");
    const stuck = $("stuck");
    this.#reveal(stuck, onlyDraws && facts.stuck === "1", stuck.firstElementChild.textContent);
    if (!settled && !this.#unsavedTimer) {
      this.#unsavedTimer = setTimeout(
        () => this.#reveal($("unsaved"), true, "Not saved yet."),
        UNSAVED_AFTER_MS,
      );
    }
  }

  #reveal(element, shown, news) {
    if (shown && element.hidden) this.say(news);
    if (!shown && element.contains(document.activeElement)) $("undo").focus();
    element.hidden = !shown;
  }

  #price({ freeHints, hintCost }, settled) {
    // A repeat is free, but a waiting move leads to a new position.
    const cost = freeHints === "0" && !settled ? $("hint").dataset.cost : hintCost;
    const free = freeHints === "0" ? "again" : `${freeHints} free`;
    $("hint-price").textContent = cost === "0" ? free : `−${cost}`;
    aria($("hint"), "label", cost === "0" ? `Hint ${free}` : `Hint −${cost} points`);
  }

  #tally({ status }) {
    const tally = $("tally");
    if (!tally) return;
    const won = Number(tally.dataset.won) + (status === "won");
    const dealt = Number(tally.dataset.dealt) + this.begun;
    tally.textContent = `${won.toLocaleString("en")} of ${dealt.toLocaleString("en")}`;
  }
}
