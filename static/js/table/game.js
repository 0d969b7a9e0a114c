// The game as the page knows it: the server's last table, with the waiting moves played on top.

import { Outbox } from "./outbox.js";
import { backward, forward, readCards } from "./position.js";
import { effectOf } from "./rules.js";

/** A state is { table, history }, the history being the effects of the moves that stand. */
function after({ table, history }, word) {
  if (word === "shown") return { table, history };
  if (word === "undo" || word === "restart") {
    const kept = word === "undo" ? history.slice(0, -1) : [];
    const undone = history.slice(kept.length);
    return undone.length ? { table: undone.reduceRight(backward, table), history: kept } : null;
  }
  const effect = effectOf(table, word);
  return effect && { table: forward(table, effect), history: [...history, effect] };
}

/** Stops at a word that cannot be foreseen, such as "finish". */
function afterAll(state, words) {
  let reached = state;
  for (const word of words) {
    const next = after(reached, word);
    if (!next) return { ...reached, unsure: true, stoppedAt: word };
    reached = next;
  }
  return reached;
}

const samePlaces = (one, other) => JSON.stringify(one.places) === JSON.stringify(other.places);

/** Events: "played" (by the player), "answered", "failed", "dropped" and "lost". */
export class Game extends EventTarget {
  /** Every face seen so far, so that a card can turn up again without waiting. */
  #faces = [];
  #confirmed;
  #shown;

  constructor({ game, ticket, draw }, partial) {
    super();
    this.draw = Number(draw);
    this.#confirm(partial, []);
    this.outbox = new Outbox(game, ticket, Number(this.facts.seq), {
      answered: (reply, sent) => this.#answered(reply, sent),
      failed: (errand, status) => this.#tell("failed", { errand, status }),
      dropped: () => this.#tell("dropped"),
      lost: () => this.#tell("lost"),
    });
    this.#shown = afterAll(this.#confirmed, this.outbox.words);
  }

  get table() {
    return this.#shown.table;
  }

  get history() {
    return this.#shown.history;
  }

  /** The server has seen every move. */
  get settled() {
    return this.outbox.empty;
  }

  /** It has had a move, or an answer from the solver. */
  get dealt() {
    return this.facts.dealt === "1" || !this.settled;
  }

  get playable() {
    return this.facts.status === "open" && !this.table.won && !this.#shown.unsure;
  }

  /** Make moves, undos or a restart. False if they do not fit. */
  play(...words) {
    const next = afterAll(this.#shown, words);
    if (!this.playable || (next.unsure && next.stoppedAt !== "finish")) return false;
    const before = this.table;
    this.#shown = next;
    this.outbox.add(words);
    this.#tell("played", { before, words });
    return true;
  }

  /** Take up what another tab or device has done. */
  catchUp() {
    this.outbox.takeUp((words) => this.play(...words));
    this.outbox.ask("table");
  }

  #tell(name, detail = {}) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #confirm(partial, history) {
    const { faces, ...cards } = readCards(partial);
    Object.assign(this.#faces, faces);
    this.facts = { ...partial.dataset };
    this.wonPanel = partial.querySelector("#won-panel");
    this.#confirmed = {
      table: { ...cards, faces: this.#faces, draw: this.draw },
      history: this.facts.history ? JSON.parse(this.facts.history) : history,
    };
  }

  #answered({ status, table, dropped }, sent) {
    const { table: before, history } = this.#shown;
    const expected = afterAll(this.#confirmed, sent);
    this.#confirm(table, expected.history);
    this.#shown = afterAll(this.#confirmed, this.outbox.words);
    // The page foresaw something else, so its undo history cannot be trusted.
    const foreseen = samePlaces(expected.table, this.#confirmed.table);
    if (!foreseen && !this.facts.history && this.playable) this.outbox.ask("table");
    const changed = !samePlaces(before, this.table) || history.length !== this.history.length;
    const refused = sent.length ? dropped : status !== 200;
    this.#tell("answered", { before, changed, refused, dropped });
  }
}
