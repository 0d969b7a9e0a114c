// A hint is a whole idea. Its marks and words follow the player along it.

import { notify } from "./notices.js";
import { isFoundation } from "./position.js";
import { effectOf } from "./rules.js";
import { spoken } from "./words.js";

/** Phones would draw a bare suit as an emoji. */
const asText = (words) => words.replace(/[♣♦♥♠]/g, "$&\ufe0e");

export class Hints {
  /** What is left of the idea, as [move, reason]. */
  #steps = [];
  #goesOn = false;

  constructor(game, view, say) {
    Object.assign(this, { game, view, say });
  }

  /** Show the hint that came with the last reply. */
  show() {
    const { game } = this;
    const { hintSteps, hintReason, hintUndo, hintVerdict } = game.facts;
    const undos = Number(hintUndo ?? 0);
    const offer = undos > 0 && {
      label: `Go back ${undos} move${undos > 1 ? "s" : ""}`,
      act: () => game.play(...Array(undos).fill("undo")),
    };
    this.#steps = JSON.parse(hintSteps ?? "[]");
    this.#goesOn = Boolean(game.facts.hintGoesOn);
    this.#mark(hintReason, offer);
    this.say(`Hint: ${spoken(hintReason)}`);
    // Only now is it paid for. The word waits with the moves, so a dropout cannot lose it.
    if (hintVerdict === "winnable") game.outbox.add(["shown"]);
  }

  /** Go on to the next move of the idea, if the player has made this one. */
  follow(before, words) {
    const [step, ...rest] = this.#steps;
    const [made, meant] = [words[0], step?.[0]].map((word) => word && effectOf(before, word));
    const alike = (part, at) => part === meant[at] || [part, meant[at]].every(isFoundation);
    const follows = made && meant && words.length === 1 && made.every(alike);
    this.#steps = follows ? rest : [];
    if (this.#steps.length) this.#mark(this.#steps[0][1]);
    // What comes next depends on the card that has just been drawn.
    else if (follows && this.#goesOn) this.game.outbox.ask("hint", { pay: "nothing" });
  }

  forget() {
    this.#steps = [];
    this.view.suggest(null);
  }

  #mark(reason, offer) {
    const { game, view } = this;
    const move = this.#steps[0]?.[0];
    view.suggest(move ? effectOf(game.table, move) : null);
    const avoid = view.felt.querySelectorAll(".hinted, .wanted");
    notify(asText(reason), { stays: true, offer, avoid });
  }
}
