// What a browser keeps for offline play, each thing under its owner's tag, so that players who
// share a device never meet.
//
// A deal is { draw, grade, deal, status, at }, and may have { passes, scoring }. Its status goes
// from "new" through "open" to "won" or "left", while it gains { words, gaps, automatic }, and it
// is removed once the server has it. Each has a record to itself, so tabs never write over each other's.

import { inThisBrowser } from "../lib/storage.js";

const PREFIX = "offline:";
const CURRENT = "offline-owner";
const STATUSES = ["new", "open", "won", "left"];
/** A refused game has such a code as `refused`. Earlier versions of the page kept a sentence. */
export const DAMAGED = "damaged";

const parts = () =>
  inThisBrowser
    .names()
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.split(":"));

export const owners = () => [...new Set(parts().map(([, owner]) => owner))];
/** Of the name in a storage event. The clock changes every second, and is no news. */
export const concernsOffline = (name) => name === null || /^offline(?!.*:clock$)/.test(name);

/** Whoever the last page from the server was for. */
export const currentOwner = () => inThisBrowser.read(CURRENT);
export const setOwner = (owner) =>
  inThisBrowser.write(CURRENT, owner) || inThisBrowser.write(CURRENT, null);

export const hasRoom = () =>
  inThisBrowser.write("room", "x".repeat(1000)) && inThisBrowser.write("room", null);

export const isEnded = ({ status, refused }) => !refused && ["won", "left"].includes(status);
export const isOpen = ({ status, refused }) => !refused && status === "open";
export const isNew = ({ status, refused }) => !refused && status === "new";
export const isVegas = ({ scoring }) => scoring === "vegas";
/** Its rules, as the settings name them. */
export const variantOf = (deal) =>
  isVegas(deal) ? "vegas" : deal.passes ? `p${deal.passes}` : "standard";

/**
 * The server could not verify the deal, which another secret key may yet do. Earlier versions of
 * the page kept only the reason.
 */
export const isUnverified = ({ refused, refusedBy }) =>
  Boolean(refusedBy) || /^Its cards are not those that were dealt/.test(refused);

export class OfflineStore {
  /** What storage would not take lasts as long as the page. */
  #unkept = new Map();

  constructor(owner) {
    this.owner = owner;
  }

  read(name) {
    return this.#unkept.get(name) ?? inThisBrowser.read(`${PREFIX}${this.owner}:${name}`);
  }

  /** Null removes it. Returns whether it will outlast the page. */
  write(name, value) {
    const kept = inThisBrowser.write(`${PREFIX}${this.owner}:${name}`, value);
    if (kept || value === null) this.#unkept.delete(name);
    else this.#unkept.set(name, value);
    if (value === null) inThisBrowser.write(`paused:/games/${name}/`, null);
    return kept;
  }

  isKept(name) {
    return !this.#unkept.has(name);
  }

  /**
   * { account, settings }, the server's { won, dealt, bank } as of when they were `counted`, and since
   * when the store has been `parked`, with another player here.
   */
  get about() {
    return { ...this.read("about") };
  }

  note(facts) {
    return this.write("about", { ...this.about, ...facts });
  }

  get #names() {
    const stored = parts().flatMap(([, owner, name]) => (owner === this.owner ? [name] : []));
    return [...new Set([...stored, ...this.#unkept.keys()])];
  }

  /** Oldest first. */
  get deals() {
    const read = (key) => {
      const deal = { ...this.read(key), key };
      return STATUSES.includes(deal.status) ? deal : { refused: DAMAGED, ...deal };
    };
    const keys = this.#names.filter((name) => name !== "about" && name !== "clock");
    const deals = keys.sort().map(read);
    return deals.sort((one, other) => one.at - other.at);
  }

  /** The game that was last played, or else a new deal, in the player's rules and grade if any is. */
  get next() {
    const { deals } = this;
    return deals.filter(isOpen).at(-1) ?? this.suited(deals)[0] ?? deals.find(isNew);
  }

  suited(deals = this.deals) {
    const { draw, grade, variant = "standard" } = this.about.settings ?? {};
    const hasRules = (deal) => `${deal.draw}` === draw && variantOf(deal) === variant;
    const hasGrade = (deal) => isVegas(deal) || deal.grade === grade;
    return deals.filter((each) => isNew(each) && hasRules(each) && hasGrade(each));
  }

  clear() {
    // First, so that other tabs stop writing.
    if (currentOwner() === this.owner) setOwner(null);
    for (const name of this.#names) this.write(name, null);
  }
}
