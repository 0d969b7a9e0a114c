// Sends moves in order, and resends them until the server answers. The server skips what it has
// already logged, so a resend is always safe.

import { abort, postAside, request } from "./transport.js";
import {
  deliver,
  drops,
  forget,
  gameOf,
  isVerdict,
  keep,
  MOST_IN_A_POST,
  newName,
  records,
  valuesFor,
} from "./waiting.js";

const FIRST_TIMEOUT_MS = 3000;
const LONGEST_TIMEOUT_MS = 12_000;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 4000;
const ERRAND_TIMEOUT_MS = { hint: 40_000, "new-deal": 8000 };

export class Outbox {
  #busy = false;
  #dispensable = false;
  #failures = 0;
  #retry = 0;
  #errand = null;
  #name;
  /** These moves have had a 404 before. */
  #parked;
  words = [];

  /** The listener has answered(reply, sent), failed(errand, status), dropped() and lost(). */
  constructor(game, ticket, seq, listener) {
    Object.assign(this, { game, ticket, seq, listener });
    this.#name = newName(game);
    const kept = this.#continuation(records());
    if (kept) {
      this.words = kept.words;
      this.#parked = kept.parked;
      this.#takeOver(kept);
    }
    addEventListener("pagehide", () => {
      if (this.words.length) postAside(`${game}moves/`, valuesFor(this));
    });
  }

  get troubled() {
    return this.#failures > 0;
  }

  /** No move of this game is waiting, from this page or another. */
  get empty() {
    return !this.words.length && !this.#leftByOthers.length;
  }

  get #leftByOthers() {
    return records().filter(({ name }) => name !== this.#name && gameOf(name) === this.game);
  }

  add(words) {
    this.words.push(...words);
    this.#errand = null;
    this.#keep();
    if (this.#dispensable) abort();
    // After the frame that shows the move. In an outage the back-off decides instead.
    if (!this.troubled) setTimeout(() => this.send());
  }

  /** Ask for "hint", "new-deal" or "table" once the moves are saved. A new move cancels it. */
  ask(name, values = {}) {
    if (name !== "table" || !this.#errand) this.#errand = { name, values };
    this.send();
  }

  /** Moves that another page made on top of this one's are taken over, if `play` accepts them. */
  takeUp(play) {
    const kept = this.#continuation(this.#leftByOthers);
    const more = kept?.words.slice(this.words.length);
    if (more?.length && play(more)) this.#takeOver(kept);
  }

  #continuation(candidates) {
    const follows = ({ name, seq, words }) =>
      gameOf(name) === this.game &&
      seq === this.seq &&
      this.words.every((word, number) => word === words[number]);
    return candidates.find(follows);
  }

  #takeOver(kept) {
    // An earlier ticket may show that a daily was handed out on its own date.
    if (kept.ticket?.length > this.ticket.length) this.ticket = kept.ticket;
    this.#keep();
    forget(kept);
  }

  #keep(parked = this.#parked) {
    const { seq, ticket, words } = this;
    keep({ name: this.#name, seq, ticket, words, parked });
  }

  async send() {
    if (this.#busy || (this.empty && !this.#errand)) return;
    clearTimeout(this.#retry);
    this.#busy = true;
    const again = await this.#sendNext();
    this.#busy = false;
    if (again) this.send();
  }

  #sendNext() {
    const [left] = this.#leftByOthers;
    if (left) return this.#sendLeft(left);
    return this.words.length ? this.#sendMoves() : this.#sendErrand();
  }

  /** They go first, because this page's moves were made without knowing of them. */
  async #sendLeft(record) {
    const fate = await deliver(record);
    if (typeof fate === "number") return this.#tryLater(fate);
    if (fate === "parked") {
      if (!record.parked) return this.listener.lost();
      forget(record);
    }
    this.#failures = 0;
    if (fate !== "saved") this.listener.dropped();
    this.#errand ??= { name: "table" };
    return true;
  }

  async #sendMoves() {
    const sent = this.words.slice(0, MOST_IN_A_POST);
    const timeout = Math.min(FIRST_TIMEOUT_MS * (1 + this.#failures), LONGEST_TIMEOUT_MS);
    const reply = await request("POST", `${this.game}moves/`, valuesFor(this), timeout);
    if (reply.status === 404) {
      // They get one more try after the reload, which may find the player signed in.
      if (this.#parked) this.words = [];
      this.#keep(Date.now());
      return this.listener.lost();
    }
    if (!isVerdict(reply)) return this.#tryLater(reply.status);
    this.#failures = 0;
    this.#parked = undefined;
    const dropped = drops(reply, this.words);
    // Another page has sent these and more, which may be the very ones made here since.
    if (reply.status === 409 && !dropped && this.words.length > sent.length) return true;
    // Moves made after a refused one were made on a table that never was.
    this.words = reply.status === 200 ? this.words.slice(sent.length) : [];
    this.seq = Number(reply.table.dataset.seq);
    this.#keep();
    this.listener.answered({ ...reply, dropped }, sent);
    return true;
  }

  async #tryLater(status) {
    // Looking at the table renews a CSRF cookie that has gone.
    if (status === 403) await this.#look();
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures, LONGEST_PAUSE_MS);
    this.#retry = setTimeout(() => this.send(), pause * (0.75 + Math.random() / 2));
    this.#failures += 1;
    this.listener.failed("moves", status);
    return false;
  }

  #look() {
    return request("GET", `${this.game}table/`, { ticket: this.ticket }, FIRST_TIMEOUT_MS);
  }

  async #sendErrand() {
    const { name, values } = this.#errand;
    const fields = { ...values, seq: this.seq, ticket: this.ticket };
    this.#errand = null;
    this.#dispensable = name !== "new-deal";
    const reply = await (name === "table"
      ? this.#look()
      : request("POST", `${this.game}${name}/`, fields, ERRAND_TIMEOUT_MS[name]));
    this.#dispensable = false;
    if (reply.leaving) return false;
    if (reply.status === 404) return this.listener.lost();
    // If moves were made meanwhile, their own reply will say how the game stands.
    if (this.words.length) return true;
    if (reply.table) {
      this.#failures = 0;
      this.seq = Number(reply.table.dataset.seq);
      this.listener.answered(reply, []);
    } else this.listener.failed(name, reply.status);
    return true;
  }
}
