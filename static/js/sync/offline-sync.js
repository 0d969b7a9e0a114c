// Sending ended games to the server, and topping up the deals. Nothing here is harmed by a repeat.

import { csrfHeader } from "../lib/cookies.js";
import {
  currentOwner,
  DAMAGED,
  isEnded,
  isNew,
  isOpen,
  isUnverified,
  OfflineStore,
  owners,
  variantOf,
} from "./offline-store.js";
import { ageOf, PARKED_MS } from "./waiting-moves.js";

const PACK = 20;
const TIMEOUT_MS = { standing: 5000, games: 15_000, deals: 40_000 };
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 8000;
/** A server that answers but refuses is busy, and is left alone for longer. */
const BUSY_PAUSE_MS = 30_000;
/** Each try counts against the player's limit of new games. */
const UNVERIFIED_PAUSE_MS = 60 * 60 * 1000;

/** The status is 0 if no answer came. A proxy's or a portal's page has none of the fields. */
async function request(name, values, method = "POST") {
  const fields = new URLSearchParams(values);
  const options = { method, headers: csrfHeader(), signal: AbortSignal.timeout(TIMEOUT_MS[name]) };
  try {
    const reply = await (method === "GET"
      ? fetch(`/offline/${name}/?${fields}`, options)
      : fetch(`/offline/${name}/`, { ...options, body: fields }));
    return { ...(await reply.json().catch(() => null)), status: reply.status };
  } catch {
    return { status: 0 };
  }
}

/** An unverified game is sent at once to a server with another key, and seldom to the same. */
const isDue = (game, series) =>
  isEnded(game) ||
  (isUnverified(game) &&
    (game.refusedBy !== series || Date.now() - game.refusedAt > UNVERIFIED_PAUSE_MS));

const newBatch = () => `${Date.now()}${Math.random()}`;
const spaced = (list) => [list].flat().join(" ");

/**
 * Fires "news" after each round, with { reached, signedOut, sent, full }, and "counted" as soon as
 * the server gives its tally, since new deals may keep a round waiting.
 */
export class Sync extends EventTarget {
  /** It asks the server even when it has nothing to send, to learn whether it is there. */
  probes = false;
  wantsDeals = false;
  #batch = newBatch();
  #failures = 0;
  #retry = 0;
  #full = false;

  constructor(store) {
    super();
    this.store = store;
    addEventListener("online", () => this.run());
    document.addEventListener("visibilitychange", () => document.hidden || this.run());
  }

  /** One tab at a time, or two would each fetch a pack. */
  async run() {
    // Plain http has no locks, and no worker either.
    if (!navigator.locks) return;
    const news = { sent: [] };
    const done = await navigator.locks.request("offline", () => this.#round(news));
    clearTimeout(this.#retry);
    const longest = news.reached ? BUSY_PAUSE_MS : LONGEST_PAUSE_MS;
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures, longest);
    this.#failures = done ? 0 : this.#failures + 1;
    if (!done) this.#retry = setTimeout(() => document.hidden || this.run(), pause);
    this.dispatchEvent(new CustomEvent("news", { detail: { ...news, full: this.#full } }));
  }

  get #isCurrent() {
    return currentOwner() === this.store.owner;
  }

  get #lacking() {
    const wanted = this.wantsDeals || this.store.about.dealt >= 0;
    return wanted && !this.#full ? Math.max(0, PACK - this.store.suited().length) : 0;
  }

  /** False if it is worth trying again. */
  async #round(news) {
    const { store } = this;
    const others = owners().filter((owner) => owner !== store.owner);
    const hasGames = store.deals.some((game) => isEnded(game) || isUnverified(game));
    const hasWork = this.#isCurrent && (others.length || this.#lacking || hasGames);
    if (!hasWork && !this.probes) return true;
    const standing = await request("standing", { held: others.join(" ") }, "GET");
    news.reached = Boolean(standing.owner);
    if (!news.reached) return false;
    news.signedOut = standing.owner !== store.owner;
    if (news.signedOut || !this.#isCurrent) return true;
    for (const owner of others)
      this.#settle(new OfflineStore(owner), standing.theirs.includes(owner));
    this.#follow(standing.series);
    // A game whose reply was lost would be counted both there and here.
    if (!store.deals.some(isEnded)) this.#count(standing);
    let done = true;
    for (const game of store.deals.filter((each) => isDue(each, standing.series))) {
      const { status, settled } = await this.#send(game, news);
      if (!status || status === 429) return false;
      done &&= settled;
    }
    return (await this.#topUp()) && done;
  }

  /** The server would refuse the deals of an earlier series, so they are not worth playing. */
  #follow(series) {
    const { store } = this;
    if ((store.about.series ?? series) !== series) {
      for (const { key } of store.deals.filter(isNew)) store.write(key, null);
    }
    store.note({ series });
  }

  #count({ won, dealt, bank }) {
    if (!this.#isCurrent) return;
    this.store.note({ won, dealt, bank, counted: Date.now() });
    this.dispatchEvent(new Event("counted"));
  }

  /** A guest who has signed in brings their deals. Anyone else's games wait for them. */
  #settle(other, isTheirs) {
    const { deals } = other;
    if (!isTheirs) {
      const parked = other.about.parked ?? Date.now();
      if (Date.now() - parked > PARKED_MS || deals.every(isNew)) other.clear();
      else other.note({ parked });
      return;
    }
    // The open game goes first, since an offline table in another tab takes the first that comes.
    for (const { key, ...deal } of deals.sort((one, two) => isOpen(two) - isOpen(one))) {
      other.write(key, null);
      if (this.store.write(key, deal)) continue;
      this.store.write(key, null);
      other.write(key, deal);
    }
    if (!other.deals.length) other.clear();
  }

  async #send({ key, ...game }, news) {
    const { draw, passes, scoring, grade, deal, words, gaps, automatic } = game;
    const reply = await request("games", {
      ...{ owner: this.store.owner, key, draw, grade, deal, status: game.status },
      ...{ moves: spaced(words), gaps: spaced(gaps), automatic: spaced(automatic) },
      ...{ passes: passes ?? "", scoring: scoring ?? "" },
      age: ageOf(game),
    });
    const { status, owner, code, series } = reply;
    const refused = status === 413 ? DAMAGED : [400, 422].includes(status) && code;
    if (owner) {
      this.store.write(key, null);
      this.#count(reply);
      news.sent.push(key);
    } else if (refused && this.#isCurrent) {
      this.store.write(key, { ...game, refused, refusedBy: series, refusedAt: Date.now() });
    }
    return { status, settled: Boolean(owner || refused) };
  }

  async #topUp() {
    const { store } = this;
    const count = this.#lacking;
    if (!count) return true;
    const { owner, deals } = await request("deals", { batch: this.#batch, count });
    if (!deals) return false;
    this.#batch = newBatch();
    if (owner !== store.owner || !this.#isCurrent) return true;
    // The server knows best which rules and grade they have chosen, perhaps on another device.
    const [{ draw, grade }] = deals;
    const chosen = { draw: `${draw}`, variant: variantOf(deals[0]), grade };
    store.note({ settings: { ...store.about.settings, ...chosen } });
    const room = Math.max(0, PACK - store.suited().length);
    for (const { key, ...deal } of deals.slice(0, room)) {
      if (store.read(key) || store.write(key, { ...deal, status: "new", at: Date.now() })) continue;
      store.write(key, null);
      this.#full = true;
    }
    // The oldest stays, because an offline table may be showing it.
    const suited = store.suited().map(({ key }) => key);
    const spare = store.deals.filter((each) => isNew(each) && !suited.includes(each.key));
    if (!this.#full) for (const { key } of spare.slice(1)) store.write(key, null);
    return true;
  }
}
