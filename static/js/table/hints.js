// A hint is a whole idea. Its marks and words follow the player along it.

import { isFoundation, isPile } from "../cards/position.js";
import { spoken } from "../cards/words.js";
import { $, showsScore } from "../lib/dom.js";
import { _, ngettext, sentences } from "../lib/i18n.js";
import { effectOf } from "../rules/moves.js";
import { goBack, goBackLabel } from "./go-back.js";
import { notify } from "./ui/notices.js";

/** The foundations count as one place, and so do the empty piles. */
function areAlike(table, one, other) {
  const isEmptyPile = (place) => isPile(place) && !table.places[place].length;
  return one === other || [one, other].every(isFoundation) || [one, other].every(isEmptyPile);
}

/** The steps as they read once two piles have changed places. */
function withPilesSwapped(steps, one, other) {
  const swapped = (pile) => ({ [one]: other, [other]: one })[pile] ?? pile;
  return steps.map(([move, reason]) => [
    move.replace(/-(\d)$/, (_, to) => `-${swapped(to)}`),
    reason,
  ]);
}

export class Hints {
  /** What is left of the idea, as [move, reason]. */
  #steps = [];
  #goesOn = false;
  #toldOfPrice = false;

  constructor(game, board, say) {
    Object.assign(this, { game, board, say });
  }

  /** The player is part of the way along an idea, which any other move would spoil. */
  get leading() {
    return this.#steps.length > 0;
  }

  /** The hint's next move, if this card is one of those that it marks. */
  moveFor(id) {
    const { table } = this.game;
    const move = this.#steps[0]?.[0];
    const [source, , size] = (move && move !== "draw" && effectOf(table, move)) || [];
    return source && table.places[source].slice(-size).includes(id) ? move : undefined;
  }

  /** Show the hint that came with the last reply. */
  show() {
    const { game } = this;
    const { hintSteps, hintReason, hintUndo, hintVerdict } = game.facts;
    const undos = Number(hintUndo ?? 0);
    const offer = undos > 0 && { label: goBackLabel(undos), act: () => goBack(this, undos) };
    this.#steps = JSON.parse(hintSteps ?? "[]");
    this.#goesOn = Boolean(game.facts.hintGoesOn);
    const isCounted = hintVerdict === "winnable" || (game.rules.vegas && game.facts.hintMove);
    const text = sentences(hintReason, hintVerdict === "winnable" && this.#priceNews());
    this.#mark(text, offer);
    this.say(_("Hint: {text}", { text: spoken(text) }));
    // Only now is it paid for. The word waits with the moves, so a dropout cannot lose it.
    if (isCounted) game.note("shown");
  }

  /** Mark these steps as if they were a hint. */
  lead(steps) {
    [this.#steps, this.#goesOn] = [steps, false];
    this.#mark(steps[0][1]);
    this.say(spoken(steps[0][1]));
  }

  /** The last free hint says what the next will cost, before the button shows it. */
  #priceNews() {
    if (this.game.facts.freeHints !== "1" || this.#toldOfPrice || !showsScore()) return "";
    this.#toldOfPrice = true;
    const count = Number($("hint").dataset.cost);
    return ngettext(
      "After your three free hints, each costs {count} point.",
      "After your three free hints, each costs {count} points.",
      count,
    );
  }

  /** Go on to the next move of the idea, if the player has made this one. */
  follow(before, words) {
    const [step, ...rest] = this.#steps;
    const [made, meant] = [words[0], step?.[0]].map((word) => word && effectOf(before, word));
    const alike = (part, at) => (at === 1 ? areAlike(before, part, meant[at]) : part === meant[at]);
    const follows = made && meant && words.length === 1 && made.every(alike);
    this.#steps = follows ? withPilesSwapped(rest, made[1], meant[1]) : [];
    if (this.#steps.length) this.#mark(this.#steps[0][1]);
    // What comes next depends on the card that has just been drawn.
    else if (follows && this.#goesOn) this.game.backend.ask("hint", { pay: "nothing" });
  }

  forget() {
    this.#steps = [];
    this.board.suggest(null);
  }

  #mark(reason, offer) {
    const { game, board } = this;
    const move = this.#steps[0]?.[0];
    board.suggest(move ? effectOf(game.table, move) : null);
    notify(reason, { stays: true, namesCards: true, offer });
  }
}
