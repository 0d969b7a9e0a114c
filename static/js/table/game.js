// The game as the page knows it: the backend's last table, with the waiting moves played on top.

import { isOrderFree } from "../cards/position.js";
import {
  afterAll,
  movesIn,
  owedOf,
  pointsOf,
  readSteps,
  scoreOf,
  standing,
} from "../rules/history.js";

const samePlaces = (one, other) =>
  one.passesLeft === other.passesLeft &&
  JSON.stringify(one.places) === JSON.stringify(other.places);

/**
 * Events: "played", "covered", "answered", "failed", "dropped" and "lost".
 *
 * The backend decides the moves. It is an Outbox, or anything with the same public members. What
 * it says of a game is a report: { facts, cards, wonPanel }. An action is { word, at, automatic }.
 */
export class Game extends EventTarget {
  /** Every face seen so far, so that a card can turn up again without waiting. */
  #faces = [];
  #confirmed;
  #shown;
  /** The cards are out of sight, so none can be played. */
  covered = false;

  constructor(rules, report, backend) {
    super();
    Object.assign(this, { rules, backend });
    this.#confirm(report);
    backend.begin(Number(this.facts.seq), {
      answered: (reply, sent) => this.#answered(reply, sent),
      failed: (request, status) => this.#tell("failed", { request, status }),
      dropped: () => this.#tell("dropped"),
      lost: () => this.#tell("lost"),
    });
    this.#shown = afterAll(this.#confirmed, backend.actions);
  }

  /** As history.js describes it. */
  get state() {
    return this.#shown;
  }

  get table() {
    return this.#shown.table;
  }

  /** How many moves stand. */
  get moves() {
    return standing(this.#shown).length;
  }

  get score() {
    return this.facts.status === "won" ? Number(this.facts.score) : scoreOf(this.#shown);
  }

  get owed() {
    return owedOf(this.#shown);
  }

  /** What was played here and is not yet confirmed. */
  get waiting() {
    return movesIn(this.backend.actions).map(({ word }) => word);
  }

  /** The backend has seen every move. */
  get settled() {
    return this.backend.settled;
  }

  /** It has had a move, or an answer from the solver. */
  get dealt() {
    return this.facts.dealt === "1" || !this.settled;
  }

  /** It is open and has had a move, so its clock runs while the cards show. */
  get timed() {
    return this.playable && (this.facts.clockLimit > 0 || this.#shown.steps.length > 0);
  }

  get playable() {
    return this.facts.status === "open" && !this.table.won && !this.#shown.stoppedAt;
  }

  get finishable() {
    const open = Object.values(this.table.down).every((count) => !count);
    return this.playable && open && this.facts.finish === "1";
  }

  /** Waiting moves may have found a way out. Draws cannot have, though undoing them may. */
  get stuck() {
    if (this.facts.stuck !== "1") return false;
    if (!isOrderFree(this.rules)) return this.waiting.every((word) => word === "draw");
    const piles = ({ table }) => ({ places: { ...table.places, stock: [], waste: [] } });
    return samePlaces(piles(this.#shown), piles(this.#confirmed));
  }

  /** Make moves, undos, redos or a restart. False if they do not fit. */
  play(...words) {
    return this.#play(words.map((word) => ({ word, at: Date.now() })));
  }

  /** Make a move that Undo takes back with the one before. */
  playAlong(word) {
    return this.#play([{ word, at: Date.now(), automatic: true }]);
  }

  /** Say something that moves no card: "shown", "pause" or "resume". */
  note(word, at = Date.now()) {
    this.#shown = afterAll(this.#shown, [{ word }]);
    this.backend.add([{ word, at }]);
  }

  cover(covered) {
    this.covered = covered;
    this.#tell("covered");
  }

  /** Take up what another tab or device has done. */
  catchUp() {
    this.backend.takeUp((actions) => this.#play(actions, true));
    this.backend.ask("table");
  }

  #play(actions, elsewhere = false) {
    const next = afterAll(this.#shown, actions);
    const fits = !next.stoppedAt || next.stoppedAt === "finish";
    if (!this.playable || !fits || (this.covered && !elsewhere)) return false;
    const before = this.table;
    this.#shown = next;
    this.backend.add(actions);
    const words = movesIn(actions).map(({ word }) => word);
    this.#tell("played", { before, words, elsewhere, automatic: actions[0].automatic });
    return true;
  }

  #tell(name, detail = {}) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #confirm({ facts, cards: { faces, ...cards }, wonPanel }, expected) {
    Object.assign(this.#faces, faces);
    Object.assign(this, { facts, wonPanel });
    const { steps, place } = facts.steps ? readSteps(facts.steps) : expected;
    const passesLeft = facts.passesLeft ? Number(facts.passesLeft) : null;
    const table = { ...cards, faces: this.#faces, ...this.rules, passesLeft };
    const [penalty, price] = [facts.penalty, facts.hintCost].map(Number);
    this.#confirmed = { table, steps, place, penalty, price };
  }

  #answered({ status, report, dropped, request }, sent) {
    const { table: before, place } = this.#shown;
    const expected = afterAll(this.#confirmed, sent);
    this.#confirm(report, expected);
    this.#shown = afterAll(this.#confirmed, this.backend.actions);
    // The page foresaw something else, so its history cannot be trusted.
    const foreseen =
      samePlaces(expected.table, this.#confirmed.table) &&
      pointsOf(expected) === Number(this.facts.points);
    if (!foreseen && !this.facts.steps && this.playable) this.backend.ask("table");
    const changed = !samePlaces(before, this.table) || place !== this.#shown.place;
    const refused = sent.length ? dropped : status !== 200;
    this.#tell("answered", { before, changed, refused, dropped, request });
  }
}
