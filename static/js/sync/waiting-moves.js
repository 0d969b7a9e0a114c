// Unconfirmed moves, kept in the browser so that they outlive the page. Each page writes only its
// own record, { seq, ticket, opened, series, actions }, whose actions follow number seq. It is
// `won` if they win the game, and `parked` since the server first did not know the game.

import { inThisBrowser } from "../lib/storage.js";
import { movesIn } from "../rules/history.js";
import { currentSeries } from "./connection.js";
import { postAside } from "./transport.js";

const PREFIX = "waiting:";
const HEARTBEAT = "showing:";
const WORD =
  /^(draw|undo|redo|restart|finish|shown|pause|resume|[A2-9TJQK][CDHS]-(F[1-4]?|[1-7]))$/;
/** How long moves and offline games wait for their player to sign in again. */
export const PARKED_MS = 30 * 24 * 60 * 60 * 1000;
const OLDEST_MS = 999_999_999_999;
export const HEARTBEAT_MS = 1000;
export const MOST_IN_A_POST = 500;

/** Names sort by age, and a game's name with no suffix comes first. */
export const newName = (game) =>
  `${PREFIX}${game}#${Date.now()}-${Math.random().toString(36).slice(2)}`;

export const gameOf = (name) =>
  name?.startsWith(PREFIX) ? name.slice(PREFIX.length).split("#")[0] : null;

const automaticIn = (actions) => actions.flatMap(({ automatic }, at) => (automatic ? [at] : []));

/** It is stored as a list of words, which need not come with times. */
function recall(name) {
  const { words, times, automatic, ...record } = inThisBrowser.read(name) ?? {};
  const isValid = Array.isArray(words) && words.every((word) => WORD.test(word));
  if (!isValid || !words.length || !Number.isInteger(record.seq)) return null;
  const action = (word, at) => ({ word, at: times?.[at], automatic: automatic?.includes?.(at) });
  return { ...record, name, actions: words.map(action) };
}

/** Every game's records, oldest first. */
export const records = () =>
  inThisBrowser.names().filter(gameOf).sort().map(recall).filter(Boolean);

/** The records with moves that the server should take as soon as it can be reached. */
export const unsentMoves = () =>
  records().filter(({ parked, actions }) => !parked && movesIn(actions).length);

export function keep({ name, actions, ...record }) {
  const [words, times] = ["word", "at"].map((part) => actions.map((action) => action[part]));
  const stored = { ...record, words, times, automatic: automaticIn(actions) };
  inThisBrowser.write(name, words.length ? stored : null);
}

export const forget = ({ name }) => keep({ name, actions: [] });

/** Note that a page's clock is running now, or that it is not. */
export function heartbeat({ name, seq, ticket }, running) {
  inThisBrowser.write(HEARTBEAT + name, running ? { seq, ticket, at: Date.now() } : null);
}

/** A page that crashed could not pause its game, so that is done for it, as of its last heartbeat. */
export function pauseAfterCrashes() {
  for (const key of inThisBrowser.names().filter((each) => each.startsWith(HEARTBEAT))) {
    const { at, ...last } = inThisBrowser.read(key) ?? {};
    if (Date.now() - at < 3 * HEARTBEAT_MS) continue;
    const name = key.slice(HEARTBEAT.length);
    const record = recall(name) ?? { ...last, name, actions: [] };
    keep({ ...record, actions: [...record.actions, { word: "pause", at }] });
    heartbeat(record, false);
  }
}

/** Times go as ages, so that it does not matter whether this device's clock is right. */
export const ageOf = ({ at }) =>
  at ? Math.min(Math.max(Math.round(Date.now() - at) || 0, 0), OLDEST_MS) : 0;

export function valuesFor({ seq, ticket, opened = "", actions }) {
  const sent = actions.slice(0, MOST_IN_A_POST);
  return {
    seq,
    ticket,
    opened,
    moves: sent.map(({ word }) => word).join(" "),
    ages: sent.map(ageOf).join(" "),
    automatic: automaticIn(sent).join(" "),
  };
}

/** Only these replies judge the moves. After any other, such as a 400, they are sent again. */
export const isFinalReply = ({ status, report }) =>
  Boolean(report) && [200, 409, 422].includes(status);

/** Whether a refusal leaves any of these moves out of the log. */
export const drops = ({ status, report }, actions) =>
  status === 422 ||
  (status === 409 &&
    (report.facts.dropped > 0 || movesIn(actions.slice(MOST_IN_A_POST)).length > 0));

/** Moves wait only so long for their player, but for as long as it takes for the server's key. */
async function hasExpired({ parked, series }) {
  const isOld = parked > 1 && Date.now() - parked > PARKED_MS;
  return isOld && (!series || series === (await currentSeries()));
}

/** Send a record that another page left. Gives "saved", "dropped", "parked" or a failure's status. */
export async function deliver(record) {
  const reply = await postAside(`${gameOf(record.name)}moves/`, valuesFor(record));
  const isGivenUp = reply.status === 404 && (await hasExpired(record));
  // If its page is still open and has written to it, that page sees to it.
  const untouched = JSON.stringify(recall(record.name)) === JSON.stringify(record);
  if (reply.status === 404 && !movesIn(record.actions).length) {
    if (untouched) forget(record);
    return "saved";
  }
  if (reply.status === 404) {
    const parked = record.parked > 1 ? record.parked : Date.now();
    if (untouched) (isGivenUp ? forget : keep)({ ...record, parked });
    return "parked";
  }
  if (!isFinalReply(reply)) return reply.status;
  if (!untouched) return "saved";
  const actions = reply.status === 200 ? record.actions.slice(MOST_IN_A_POST) : [];
  keep({ ...record, seq: Number(reply.report.facts.seq), actions });
  if (actions.length) return deliver(recall(record.name) ?? record);
  return drops(reply, record.actions) ? "dropped" : "saved";
}
