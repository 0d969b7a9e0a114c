// The backend of an offline game, with the public members of the outbox. It logs each move in the
// browser's storage, which tabs share. The server checks them all once the game has ended.

import { _ } from "../lib/i18n.js";
import { movesIn, standing } from "../rules/history.js";
import { LONGEST_GAP_MS } from "../rules/scoring.js";
import {
  afterAction,
  isFinishable,
  isStuck,
  pointsIn,
  replay,
  scoreIn,
} from "../rules/snapshot.js";
import { tipFor } from "../rules/tips.js";
import { currentOwner } from "../sync/offline-store.js";
import { Stopwatch } from "./stopwatch.js";
import { tipInWords } from "./tip-words.js";

const MOST_ACTIONS = 3000;
const FULL = _("This game has reached its limit of {most} moves. Choose New deal.", {
  most: MOST_ACTIONS,
});
const MOVED_ON = _("This game went on in another tab. Here it is now.");

const logOf = ({ status, words }) => `${status} ${words ?? ""}`;

/** Events: "written" after each change to the record, and "leaving" when the next deal is wanted. */
export class LocalBackend extends EventTarget {
  leaving = false;
  troubled = false;
  /** What has been played since the last answer. It is stored already. */
  actions = [];
  #request = null;
  #refusal = "";
  #timer = 0;
  /** The record has been sent, or removed with its player. */
  #gone = false;

  /** `wonPanel` makes the dialog's contents from a snapshot. */
  constructor(store, { key, ...record }, wonPanel) {
    super();
    Object.assign(this, { store, key, record, wonPanel, snapshot: replay(record) });
    this.watch = new Stopwatch(store, key);
  }

  begin(_seq, listener) {
    this.listener = listener;
  }

  get settled() {
    return !this.actions.length;
  }

  get empty() {
    return this.settled;
  }

  get asking() {
    return Boolean(this.#request) && this.#request.name !== "table";
  }

  get #isOpen() {
    return !this.#gone && ["new", "open"].includes(this.record.status);
  }

  add(actions) {
    const moves = movesIn(actions);
    if (!moves.length) return;
    this.actions.push(...moves);
    this.#refusal ||= this.#catchUp() ? MOVED_ON : this.#log(moves);
    if (this.#request?.name === "hint") this.#request = null;
    this.#soon();
  }

  ask(name, values = {}) {
    if (!this.#request || name !== "table") this.#request = { name, values };
    this.#soon();
  }

  heartbeat(running) {
    if (this.#isOpen && currentOwner() === this.store.owner) this.watch.heartbeat(running);
  }

  /** The game could not be stored as left, so it goes on. */
  stay() {
    this.leaving = false;
    if (this.record.status === "left") this.#keep({ status: "open" });
  }

  // Nothing ever waits to be sent, and other tabs' moves are in the record.
  send() {}
  flush() {}
  takeUp() {}

  /** What the server would say of this game. */
  report(more = {}) {
    const { snapshot, record } = this;
    const { table, steps, place } = snapshot.state;
    const open = this.#isOpen;
    const listed = steps.map(({ effect, points, automatic }) => [effect, points, +automatic]);
    const facts = {
      ...{ penalty: 0, paused: 0, freeHints: 0, hintCost: 0, clean: 0 },
      seq: record.words?.length ?? 0,
      status: table.won ? "won" : open ? "open" : "left",
      score: scoreIn(snapshot),
      points: pointsIn(snapshot),
      clock: snapshot.elapsed + (open && snapshot.begun ? this.watch.reading : 0),
      clockLimit: snapshot.elapsed + (open && snapshot.begun ? LONGEST_GAP_MS : 0),
      dealt: Number(record.status !== "new"),
      moves: standing(snapshot.state).length,
      finish: Number(open && isFinishable(snapshot)),
      stuck: Number(open && isStuck(snapshot)),
      steps: JSON.stringify({ steps: listed, place }),
      ...(table.passesLeft !== null && { passesLeft: table.passesLeft }),
      ...more,
    };
    return {
      facts: Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, `${fact}`])),
      cards: table,
      wonPanel: table.won ? this.wonPanel(snapshot) : null,
    };
  }

  /** Whether another tab had changed the game. */
  #catchUp() {
    if (!this.#isOpen) return !this.snapshot.state.table.won;
    const stored = currentOwner() === this.store.owner && this.store.read(this.key);
    if (stored && logOf(stored) === logOf(this.record)) return false;
    const snapshot = stored && !stored.refused && replay(stored);
    if (snapshot) Object.assign(this, { record: stored, snapshot });
    else this.#gone = true;
    return true;
  }

  /** Gives the reason if they are refused. */
  #log(actions) {
    const { words = [], gaps = [], automatic = [] } = this.record;
    if (words.length + actions.length > MOST_ACTIONS) return FULL;
    const log = { words: [...words], gaps: [...gaps], automatic: [...automatic] };
    let { snapshot } = this;
    for (const action of actions) {
      const gap = this.watch.take();
      snapshot = afterAction(snapshot, { ...action, gap });
      if (!snapshot) return _("That move does not fit.");
      if (action.automatic) log.automatic.push(log.words.length);
      log.words.push(action.word);
      log.gaps.push(gap);
    }
    this.snapshot = snapshot;
    this.#keep({ ...log, status: snapshot.state.table.won ? "won" : "open" });
    return "";
  }

  #keep(changes) {
    this.record = { ...this.record, ...changes, at: Date.now() };
    this.store.write(this.key, this.record);
    this.dispatchEvent(new Event("written"));
  }

  /** After the frame that shows the move. */
  #soon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#answer());
  }

  #answer() {
    const [sent, request] = [this.actions, this.#request ?? undefined];
    const behind = this.#catchUp() && this.#isOpen && this.asking;
    const notice = this.#refusal || (behind ? MOVED_ON : "");
    [this.actions, this.#request, this.#refusal] = [[], null, ""];
    if (request?.name === "new-deal" && !notice) {
      if (this.#isOpen) this.#keep({ status: "left" });
      this.leaving = true;
      this.dispatchEvent(new Event("leaving"));
      return;
    }
    const hint = request?.name === "hint" && !notice && this.#isOpen ? this.#hint(request) : {};
    const report = this.report({ notice, ...hint });
    const dropped = Boolean(notice) && sent.length > 0;
    this.listener.answered({ status: notice ? 409 : 200, report, dropped, request }, sent);
  }

  /** It is free, because it proves nothing. The stuck notice asks too, and is told no more. */
  #hint({ values }) {
    if (values.pay === "nothing") return { hintVerdict: "unknown" };
    const { table } = this.snapshot.state;
    const tip = tipFor(table, this.snapshot.stockSeen);
    const [{ word }, reason] = [tip, tipInWords(table, tip)];
    if (word && this.record.words?.at(-1) !== "advice") this.#log([{ word: "advice" }]);
    return { hintReason: reason, hintSteps: JSON.stringify(word ? [[word, reason]] : []) };
  }
}
