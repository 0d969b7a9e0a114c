// The backend of an online game. It sends moves in order, and resends them until the server
// answers. The server skips what it has already logged, so a resend is always safe.

import { movesIn } from "../rules/history.js";
import { postOnLeaving } from "./transport.js";
import {
  deliver,
  drops,
  forget,
  gameOf,
  heartbeat,
  isFinalReply,
  keep,
  MOST_IN_A_POST,
  newName,
  pauseAfterCrashes,
  records,
  valuesFor,
} from "./waiting-moves.js";

const FIRST_TIMEOUT_MS = 3000;
const LONGEST_TIMEOUT_MS = 12_000;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 4000;
const REQUEST_TIMEOUT_MS = { hint: 40_000, "new-deal": 8000 };

export class Outbox {
  /** The next page is on its way. */
  leaving = false;
  #busy = false;
  #failures = 0;
  #retry = 0;
  /** The request that waits its turn, and the one that is out. Each is { name, values }. */
  #request = null;
  #out = null;
  /** These moves have had a 404 before. */
  #parked;
  #running = false;
  #won = false;
  /** The server no longer has this game for this browser, so there is no clock to stop. */
  #lost = false;
  /** What has been played and is not yet confirmed. */
  actions = [];

  constructor({ game, ticket, opened, series }, transport) {
    Object.assign(this, { game, ticket, opened, series, transport, name: newName(game) });
  }

  /** The listener has answered(reply, sent), failed(request, status), dropped() and lost(). */
  begin(seq, listener) {
    Object.assign(this, { seq, listener });
    pauseAfterCrashes();
    const kept = this.#continuation(records());
    if (kept) {
      this.actions = kept.actions;
      this.#parked = kept.parked;
      this.#takeOver(kept);
    }
  }

  get troubled() {
    return this.#failures > 0;
  }

  /** No move of this game is waiting, from this page or another. */
  get settled() {
    return [this, ...this.#leftByOthers].every(({ actions }) => !movesIn(actions).length);
  }

  /** Nor is a pause. */
  get empty() {
    return !this.actions.length && !this.#leftByOthers.length;
  }

  /** A hint or a new deal has been asked for, and a move would cancel it. */
  get asking() {
    return [this.#request, this.#out].some((request) => request && request.name !== "table");
  }

  get #leftByOthers() {
    return records().filter(({ name }) => name !== this.name && gameOf(name) === this.game);
  }

  add(actions) {
    if (this.#lost && !movesIn(actions).length) return;
    this.actions.push(...actions);
    this.#keep();
    const words = actions.map(({ word }) => word);
    const moves = movesIn(actions).some(({ word }) => word !== "shown");
    if (moves || (words.includes("pause") && this.#request?.name === "hint")) this.#request = null;
    if (moves || words.includes("pause")) this.#callOff();
    // After the frame that shows the move. In an outage the back-off decides instead.
    if (!this.troubled) setTimeout(() => this.send());
  }

  /** Ask for "hint", "new-deal" or "table" once the moves are saved. A new move cancels it. */
  ask(name, values = {}) {
    const outranked = this.#request && (name === "table" || this.#request.name === "new-deal");
    if (!outranked || name === "new-deal") this.#request = { name, values };
    if (name === "new-deal") this.#callOff();
    this.send();
  }

  /** Say every second whether the clock is running, so that a crash can be told from thinking. */
  heartbeat(running) {
    if (running || this.#running) heartbeat(this, running);
    this.#running = running;
  }

  /** Whether the waiting moves win the game, for other pages to tell the player. */
  noteWin(won) {
    if (won === this.#won) return;
    this.#won = won;
    this.#keep();
  }

  /** The page may be about to go, so what waits is sent in a way that outlives it. */
  flush() {
    if (this.actions.length) postOnLeaving(`${this.game}moves/`, valuesFor(this));
  }

  /** Moves that another page made on top of this one's are taken over, if `play` accepts them. */
  takeUp(play) {
    const kept = this.#continuation(this.#leftByOthers);
    if (!kept) return;
    const lastShared = movesIn(kept.actions)[movesIn(this.actions).length - 1];
    const more = kept.actions.slice(kept.actions.indexOf(lastShared) + 1);
    if (movesIn(more).length && play(more)) this.#takeOver(kept);
  }

  #callOff() {
    if (!this.#out || this.#out.name === "new-deal") return;
    this.#out = null;
    this.transport.abort();
  }

  #continuation(candidates) {
    const follows = ({ name, seq, actions }) =>
      gameOf(name) === this.game &&
      seq === this.seq &&
      movesIn(this.actions).every(({ word }, at) => word === movesIn(actions)[at]?.word);
    const fitting = candidates.filter(follows);
    return fitting.find(({ actions }) => movesIn(actions).length) ?? fitting[0];
  }

  #takeOver(kept) {
    // An earlier ticket may show that a daily was handed out on its own date.
    if (kept.ticket?.length > this.ticket.length) this.ticket = kept.ticket;
    this.opened = kept.opened ?? this.opened;
    this.#keep();
    forget(kept);
  }

  #keep() {
    const { name, seq, ticket, opened, series, actions } = this;
    const won = this.#won && movesIn(actions).length > 0;
    keep({ name, seq, ticket, opened, series, actions, won, parked: this.#parked });
    this.heartbeat(this.#running);
  }

  async send() {
    if (this.#busy || (this.empty && !this.#request)) return;
    clearTimeout(this.#retry);
    this.#busy = true;
    const again = await this.#sendNext();
    this.#busy = false;
    if (again) this.send();
  }

  #sendNext() {
    const [left] = this.#leftByOthers;
    if (left) return this.#sendLeft(left);
    return this.actions.length ? this.#sendMoves() : this.#sendRequest();
  }

  /** They go first, because this page's moves were made without knowing of them. */
  async #sendLeft(record) {
    const outcome = await deliver(record);
    if (typeof outcome === "number") return this.#tryLater(outcome);
    if (outcome === "parked") return record.parked ? this.#tryLater(404) : this.#lose();
    this.#failures = 0;
    if (outcome !== "saved") this.listener.dropped();
    this.#request ??= { name: "table" };
    return true;
  }

  async #sendMoves() {
    const sent = this.actions.slice(0, MOST_IN_A_POST);
    const timeout = Math.min(FIRST_TIMEOUT_MS * (1 + this.#failures), LONGEST_TIMEOUT_MS);
    const url = `${this.game}moves/`;
    const reply = await this.transport.request("POST", url, valuesFor(this), timeout);
    if (reply.status === 404) {
      // A reload has shown this game again since the last 404, so another server may know it.
      if (this.#parked && movesIn(this.actions).length) return this.#tryLater(404);
      if (!movesIn(this.actions).length) this.actions = [];
      this.#parked = Date.now();
      this.#keep();
      return this.#lose();
    }
    if (!isFinalReply(reply)) return this.#tryLater(reply.status);
    this.#failures = 0;
    this.#parked = undefined;
    const dropped = drops(reply, this.actions);
    // Another page has sent these and more, which may be the very ones made here since.
    if (reply.status === 409 && !dropped && this.actions.length > sent.length) return true;
    // Moves made after a refused one were made on a table that never was.
    this.actions = reply.status === 200 ? this.actions.slice(sent.length) : [];
    this.seq = Number(reply.report.facts.seq);
    this.#keep();
    this.listener.answered({ ...reply, dropped }, sent);
    return true;
  }

  #lose() {
    this.#lost = true;
    this.listener.lost();
    return false;
  }

  async #tryLater(status) {
    // Looking at the table renews a CSRF cookie that has gone.
    if (status === 403) await this.#look();
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures, LONGEST_PAUSE_MS);
    this.#retry = setTimeout(() => this.send(), pause * (0.75 + Math.random() / 2));
    this.#failures += 1;
    this.listener.failed({ name: "moves" }, status);
    return false;
  }

  #look() {
    const { game, ticket, transport } = this;
    return transport.request("GET", `${game}table/`, { ticket }, FIRST_TIMEOUT_MS);
  }

  async #sendRequest() {
    const request = this.#request;
    const { name, values } = request;
    const fields = { ...values, seq: this.seq, ticket: this.ticket };
    [this.#out, this.#request] = [request, null];
    const reply = await (name === "table"
      ? this.#look()
      : this.transport.request("POST", `${this.game}${name}/`, fields, REQUEST_TIMEOUT_MS[name]));
    const calledOff = !this.#out;
    this.#out = null;
    if (name === "new-deal") this.leaving = reply.leaving;
    if (reply.leaving) return false;
    if (reply.status === 404) return this.#lose();
    // If moves were made meanwhile, their own reply will say how the game stands.
    if (calledOff || movesIn(this.actions).length) return true;
    if (reply.report) {
      this.#failures = 0;
      this.seq = Number(reply.report.facts.seq);
      this.#keep();
      this.listener.answered({ ...reply, request }, []);
    } else this.listener.failed(request, reply.status);
    return true;
  }
}
