// Unconfirmed moves, kept in the browser so that they outlive the page. Each page writes only its
// own record, { seq, ticket, words }, whose words follow action number seq.

import { postAside } from "./transport.js";

const PREFIX = "waiting:";
const WORD = /^(draw|undo|restart|finish|shown|[A2-9TJQK][CDHS]-(F[1-4]?|[1-7]))$/;
/** How long moves wait for their player to sign in again. */
const PARKED_MS = 30 * 24 * 60 * 60 * 1000;
export const MOST_IN_A_POST = 500;

/** Names sort by age, and a game's name with no suffix comes first. */
export const newName = (game) =>
  `${PREFIX}${game}#${Date.now()}-${Math.random().toString(36).slice(2)}`;

export const gameOf = (name) =>
  name?.startsWith(PREFIX) ? name.slice(PREFIX.length).split("#")[0] : null;

function recall(name) {
  try {
    const record = JSON.parse(localStorage.getItem(name));
    const sound = Number.isInteger(record.seq) && record.words.every((word) => WORD.test(word));
    return sound && record.words.length ? { ...record, name } : null;
  } catch {
    return null;
  }
}

/** Every game's records, oldest first. */
export function records() {
  try {
    return Object.keys(localStorage).filter(gameOf).sort().map(recall).filter(Boolean);
  } catch {
    return [];
  }
}

export function keep({ name, ...record }) {
  try {
    if (record.words.length) localStorage.setItem(name, JSON.stringify(record));
    else localStorage.removeItem(name);
  } catch {
    // Storage is off or full. The moves are still sent while the page stays open.
  }
}

export const forget = ({ name }) => keep({ name, words: [] });

export const valuesFor = ({ seq, ticket, words }) => ({
  seq,
  ticket,
  moves: words.slice(0, MOST_IN_A_POST).join(" "),
});

/** Only these replies judge the moves. After any other, such as a 400, they are sent again. */
export const isVerdict = ({ status, table }) => Boolean(table) && [200, 409, 422].includes(status);

/** Whether a refusal leaves any of these words out of the log. */
export const drops = ({ status, table }, words) =>
  status === 422 ||
  (status === 409 && (table.dataset.dropped > 0 || words.length > MOST_IN_A_POST));

/** Send a record that another page left. Gives "saved", "dropped", "parked" or a failure's status. */
export async function deliver(record) {
  const reply = await postAside(`${gameOf(record.name)}moves/`, valuesFor(record));
  // If its page is still open and has written to it, that page sees to it.
  const untouched = JSON.stringify(recall(record.name)) === JSON.stringify(record);
  if (reply.status === 404) {
    const parked = record.parked > 1 ? record.parked : Date.now();
    if (untouched) (Date.now() - parked > PARKED_MS ? forget : keep)({ ...record, parked });
    return "parked";
  }
  if (!isVerdict(reply)) return reply.status;
  if (!untouched) return "saved";
  const words = reply.status === 200 ? record.words.slice(MOST_IN_A_POST) : [];
  keep({ ...record, seq: Number(reply.table.dataset.seq), words });
  if (words.length) return deliver(recall(record.name) ?? record);
  return drops(reply, record.words) ? "dropped" : "saved";
}

/** Send what other games left waiting, such as last night's daily. False if any was refused. */
export async function sendOthers(current) {
  const fates = [];
  for (const record of records().filter(({ name }) => gameOf(name) !== current)) {
    fates.push(await deliver(record));
  }
  return !fates.includes("dropped");
}
