// The notice for a player who is stuck. It asks the solver, for free, whether there is a way back.

import { reveal } from "../board/focus.js";
import { $, write } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { goBack, goBackLabel } from "./go-back.js";

/** A player who is still drawing or undoing would only cancel the question. */
const QUIET_MS = 400;
const FIRST_RETRY_MS = 3000;
const WORDS = {
  unknown: _("No move helps any more."),
  back: _("But you can go back, and still win."),
  vegas: _("No more cards can reach the foundations."),
};

export class Stuck {
  #box = $("stuck");
  #answer = "unknown";
  /** The solver's own words, where it found no way back. */
  #reason = "";
  #known = false;
  #failures = 0;
  #timer = 0;
  #closed = false;
  /** How many moves stood when the deal could last be won. */
  #winnableAt = 0;

  constructor(game, board, say) {
    Object.assign(this, { game, board, say });
    write(
      $("stuck-title"),
      game.rules.vegas ? _("That is all for this deal.") : _("You are stuck."),
    );
    game.addEventListener("answered", ({ detail }) => this.#answered(detail));
    game.addEventListener("failed", ({ detail }) => {
      if (detail.request.name !== "hint" || !game.stuck) return;
      this.#failures += 1;
      this.update();
    });
  }

  goBack() {
    goBack(this, this.game.moves - this.#winnableAt);
  }

  close() {
    this.#closed = true;
    this.update();
  }

  #answered({ changed }) {
    const { facts, moves } = this.game;
    if (facts.stuck !== "1") this.#closed = false;
    if (changed) this.#forget();
    if (!facts.hintVerdict) return;
    this.#known = true;
    this.#winnableAt = moves - Number(facts.hintUndo);
    if (facts.hintUndo) this.#answer = "back";
    else if (facts.hintVerdict === "unwinnable") this.#answer = "lost";
    this.#reason = facts.hintReason;
  }

  #forget() {
    [this.#answer, this.#known, this.#failures] = ["unknown", false, 0];
  }

  update() {
    const { stuck, covered, settled, moves, backend } = this.game;
    if (!stuck) this.#forget();
    // Few Vegas deals can be won, so there is nothing to ask.
    if (this.game.rules.vegas) [this.#answer, this.#known] = ["vegas", true];
    const shown = stuck && !covered && !this.#closed;
    clearTimeout(this.#timer);
    if (shown && settled && !this.#known) {
      const wait = this.#failures ? FIRST_RETRY_MS * this.#failures ** 2 : QUIET_MS;
      this.#timer = setTimeout(
        () => backend.asking || backend.ask("hint", { pay: "nothing" }),
        wait,
      );
    }
    const [why, words] = [$("stuck-why"), WORDS[this.#answer] ?? this.#reason];
    const news = this.#box.hidden || why.textContent !== words;
    if (shown) {
      write(why, words);
      if (this.#answer === "back") write($("go-back"), goBackLabel(moves - this.#winnableAt));
      this.#offer();
      if (news) this.say(why.parentElement.textContent);
    }
    reveal(this.#box, shown);
  }

  /** Each button names the answers that it suits, and the first that suits is the one to press. */
  #offer() {
    const buttons = [...this.#box.querySelectorAll("[data-suits]")];
    const suited = buttons.filter(({ dataset }) => dataset.suits.includes(this.#answer));
    for (const button of buttons) {
      reveal(button, suited.includes(button));
      button.classList.toggle("primary", button === suited[0]);
    }
  }
}
