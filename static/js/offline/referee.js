// The page as its own referee, with the public members of the outbox. The stored record is the
// truth that tabs share, and the server checks every move of it once the game has ended.

import { LONGEST_GAP_MS } from "../table/clocks.js";
import { standing } from "../table/history.js";
import { movesIn } from "../table/waiting.js";
import { bonusOf, isFinishable, isStuck, pointsIn, replay, write } from "./sheet.js";
import { currentOwner } from "./shelf.js";
import { Stopwatch } from "./stopwatch.js";
import { tipFor } from "./tips.js";

const MOST_ACTIONS = 3000;
const FULL = "An offline game can hold 3,000 actions, and this one is full. Choose New deal.";
const MOVED_ON = "This game has moved on in another tab. Here it is as it stands.";

const logOf = ({ status, words }) => `${status} ${words ?? ""}`;

/** Events: "written" after each change to the record, and "leaving" when the next deal is wanted. */
export class Referee extends EventTarget {
  leaving = false;
  troubled = false;
  /** What has been played since the last answer. It is stored already. */
  actions = [];
  #errand = null;
  #refusal = "";
  #timer = 0;
  /** The record has been sent, or removed with its player. */
  #gone = false;

  /** `wonPanel` makes the dialog's contents from a sheet. */
  constructor(shelf, { key, ...record }, wonPanel) {
    super();
    Object.assign(this, { shelf, key, record, wonPanel, sheet: replay(record) });
    this.watch = new Stopwatch(shelf, key);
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
    return Boolean(this.#errand) && this.#errand.name !== "table";
  }

  get #isOpen() {
    return !this.#gone && ["new", "open"].includes(this.record.status);
  }

  add(actions) {
    const moves = movesIn(actions);
    if (!moves.length) return;
    this.actions.push(...moves);
    this.#refusal ||= this.#catchUp() ? MOVED_ON : this.#log(moves);
    if (this.#errand?.name === "hint") this.#errand = null;
    this.#soon();
  }

  ask(name, values = {}) {
    if (!this.#errand || name !== "table") this.#errand = { name, values };
    this.#soon();
  }

  pulse(running) {
    if (this.#isOpen && currentOwner() === this.shelf.owner) this.watch.pulse(running);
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
    const { sheet, record } = this;
    const { table, steps, place } = sheet.state;
    const open = this.#isOpen;
    const listed = steps.map(({ effect, points, automatic }) => [effect, points, +automatic]);
    const facts = {
      ...{ penalty: 0, paused: 0, freeHints: 0, hintCost: 0, clean: 0 },
      seq: record.words?.length ?? 0,
      status: table.won ? "won" : open ? "open" : "left",
      score: pointsIn(sheet) + bonusOf(sheet),
      points: pointsIn(sheet),
      clock: sheet.elapsed + (open && sheet.begun ? this.watch.reading : 0),
      clockLimit: sheet.elapsed + (open && sheet.begun ? LONGEST_GAP_MS : 0),
      dealt: Number(record.status !== "new"),
      moves: standing(sheet.state).length,
      finish: Number(open && isFinishable(sheet)),
      stuck: Number(open && isStuck(sheet)),
      steps: JSON.stringify({ steps: listed, place }),
      ...more,
    };
    return {
      facts: Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, `${fact}`])),
      cards: table,
      wonPanel: table.won ? this.wonPanel(sheet) : null,
    };
  }

  /** Whether another tab had changed the game. */
  #catchUp() {
    if (!this.#isOpen) return !this.sheet.state.table.won;
    const stored = currentOwner() === this.shelf.owner && this.shelf.read(this.key);
    if (stored && logOf(stored) === logOf(this.record)) return false;
    const sheet = stored && !stored.refused && replay(stored);
    if (sheet) Object.assign(this, { record: stored, sheet });
    else this.#gone = true;
    return true;
  }

  /** Gives the reason if they are refused. */
  #log(actions) {
    const { words = [], gaps = [], automatic = [] } = this.record;
    if (words.length + actions.length > MOST_ACTIONS) return FULL;
    const log = { words: [...words], gaps: [...gaps], automatic: [...automatic] };
    let { sheet } = this;
    for (const action of actions) {
      const gap = this.watch.take();
      sheet = write(sheet, { ...action, gap });
      if (!sheet) return "That move does not fit.";
      if (action.automatic) log.automatic.push(log.words.length);
      log.words.push(action.word);
      log.gaps.push(gap);
    }
    this.sheet = sheet;
    this.#keep({ ...log, status: sheet.state.table.won ? "won" : "open" });
    return "";
  }

  #keep(changes) {
    this.record = { ...this.record, ...changes, at: Date.now() };
    this.shelf.write(this.key, this.record);
    this.dispatchEvent(new Event("written"));
  }

  /** After the frame that shows the move. */
  #soon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#answer());
  }

  #answer() {
    const [sent, errand] = [this.actions, this.#errand ?? undefined];
    const behind = this.#catchUp() && this.#isOpen && this.asking;
    const notice = this.#refusal || (behind ? MOVED_ON : "");
    [this.actions, this.#errand, this.#refusal] = [[], null, ""];
    if (errand?.name === "new-deal" && !notice) {
      if (this.#isOpen) this.#keep({ status: "left" });
      this.leaving = true;
      this.dispatchEvent(new Event("leaving"));
      return;
    }
    const hint = errand?.name === "hint" && !notice && this.#isOpen ? this.#hint(errand) : {};
    const report = this.report({ notice, ...hint });
    const dropped = Boolean(notice) && sent.length > 0;
    this.listener.answered({ status: notice ? 409 : 200, report, dropped, errand }, sent);
  }

  /** It is free, because it proves nothing. The stuck notice asks too, and is told no more. */
  #hint({ values }) {
    if (values.pay === "nothing") return { hintVerdict: "unknown" };
    const { word, reason } = tipFor(this.sheet.state.table, this.sheet.stockSeen);
    if (word && this.record.words?.at(-1) !== "advice") this.#log([{ word: "advice" }]);
    return { hintReason: reason, hintSteps: JSON.stringify(word ? [[word, reason]] : []) };
  }
}
