// Settings show at once, and wait in the browser until the server has them.

import { csrfHeader } from "../lib/cookies.js";
import { $, write } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { inThisBrowser } from "../lib/storage.js";
import { findObstacle, OBSTACLES } from "./connection.js";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;
const [SAVED, REFUSED, SIGNED_OUT] = [204, 400, 409];
const FAULTS = {
  [REFUSED]: _("That could not be saved. Reload the page and choose again."),
  [SIGNED_OUT]: _("Not saved yet. Sign in again to save it."),
};

const source = $("settings-post");
/** Changes wait under the account that made them, so that they never reach another. */
const { account, address } = source.dataset;
const offline = $("main")?.dataset.kind === "offline";
const KEY = `settings:${account}`;

const page = { fields: [], showStatus() {}, shown() {} };
/** The waiting changes, when storage is off or full. */
let unstored = null;
/** Every setting, as of the server's last reply. */
let stored = {};
let turn = Promise.resolve();
let failures = 0;
let retry = 0;

const waiting = () => unstored ?? { ...inThisBrowser.read(KEY) };
const isWaiting = () => Object.keys(waiting()).length > 0;

function keep(changes) {
  unstored = inThisBrowser.write(KEY, Object.keys(changes).length ? changes : null)
    ? null
    : changes;
}

const forget = (done) =>
  keep(Object.fromEntries(Object.entries(waiting()).filter((each) => !done(...each))));

function show(settings) {
  for (const [name, value] of Object.entries(settings)) {
    document.documentElement.setAttribute(`data-${name.replaceAll("_", "-")}`, value);
    for (const field of page.fields.filter((each) => each.name === name)) {
      if (field.matches("select")) field.value = value;
      else field.checked = field.value === String(value);
    }
  }
  page.shown();
}

/** One request at a time, so that the last choice is the last to be stored. */
function inTurn(task) {
  turn = turn.then(task);
  return turn;
}

/** Resolves to the status, or to 0 if no answer came. */
async function post(changes) {
  let status = 0;
  const note = ({ detail }) => {
    status = detail.xhr.status;
  };
  source.addEventListener("htmx:afterRequest", note, { once: true });
  const values = { ...changes, account };
  const options = { source, swap: "none", values, headers: csrfHeader() };
  await window.htmx.ajax("POST", address, options).catch(() => {});
  return status;
}

async function report(status) {
  const obstacle = failures && !FAULTS[status] && (await findObstacle());
  // Another try has worked meanwhile.
  if (status !== SAVED && !FAULTS[status] && !failures) return;
  if (obstacle) page.showStatus(sentences(_("Not saved yet."), OBSTACLES[obstacle]), "failed");
  else if (offline && !unstored && status !== SAVED && !FAULTS[status]) {
    page.showStatus(_("Kept on this device until the network is back."), "");
  } else if (status !== SAVED)
    page.showStatus(FAULTS[status] ?? _("Not saved yet. Trying again…"), "failed");
  else if (!isWaiting()) page.showStatus(_("Saved."), "saved");
}

function send() {
  if (!failures) page.showStatus(_("Saving…"), "");
  inTurn(async () => {
    clearTimeout(retry);
    const sent = waiting();
    const status = await post(sent);
    const answered = status === SAVED || status === REFUSED;
    if (answered) forget((name, value) => sent[name] === value);
    else retry = setTimeout(send, Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS));
    failures = answered ? 0 : failures + 1;
    report(status);
  });
}

/**
 * Save each change made in a form, but for the names in `except`. `shown` is called whenever the
 * page has taken on a setting.
 */
export function saveOnChange(form, { except = [], shown = () => {} } = {}) {
  const fields = [...form.elements].filter(
    ({ name, type }) => name && type !== "hidden" && !except.includes(name),
  );
  const line = form.querySelector("[role=status]");
  function showStatus(text, mood) {
    write(line, text);
    line.className = `saving ${mood}`;
  }
  Object.assign(page, { fields, showStatus, shown });
  show(waiting());
  form.addEventListener("change", ({ target }) => {
    if (!fields.includes(target)) return;
    const change = {
      [target.name]: target.type === "checkbox" ? String(target.checked) : target.value,
    };
    keep({ ...waiting(), ...change });
    show(change);
    send();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
}

/** Save these now or not at all. Resolves to all the stored settings, or to null if that failed. */
export const saveNow = (changes) =>
  inTurn(async () => {
    const saved = (await post(changes)) === SAVED;
    if (saved) forget((name) => name in changes);
    return saved ? stored : null;
  });

function resume() {
  if (!isWaiting()) return;
  show(waiting());
  send();
}

// The reply holds every setting, so a page that was out of date catches up.
source.addEventListener("settings:saved", ({ detail }) => {
  stored = detail.settings;
  show({ ...stored, ...waiting() });
});
// An error page may not know who is here.
if (address) {
  addEventListener("online", resume);
  resume();
}
