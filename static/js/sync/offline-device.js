// The little that every page does for offline play. The rest is loaded once the page is usable.

import { cookie, setCookie } from "../lib/cookies.js";
import { $ } from "../lib/dom.js";
import { inThisBrowser, inThisTab } from "../lib/storage.js";
import { currentOwner, OfflineStore, owners, setOwner } from "./offline-store.js";

/** Only a page from the server knows who is here. One that the worker kept asks the browser. */
const { owner, account, offline: script } = $("settings-post").dataset;
const root = document.documentElement;
/** The online game that this tab last showed. */
export const LAST_GAME = "last-game";
let background = null;

/** What their counted games left goes too. Parked moves are those of some earlier player. */
function clearAfter(leaver) {
  const [wasHere, { account }] = [currentOwner() === leaver.owner, leaver.about];
  leaver.clear();
  if (!wasHere) return;
  inThisTab.write(LAST_GAME, null);
  inThisBrowser.write(`settings:${account}`, null);
  for (const name of inThisBrowser
    .names()
    .filter((each) => /^(waiting|showing|paused|real):/.test(each))) {
    if (!inThisBrowser.read(name)?.parked) inThisBrowser.write(name, null);
  }
}

if (cookie("solitaire_left")) {
  for (const tag of cookie("solitaire_left").split(".")) clearAfter(new OfflineStore(tag));
  setCookie("solitaire_left", "", 0);
}

export const store = new OfflineStore(owner ?? currentOwner());

export const canPlayOffline = () => Boolean(navigator.serviceWorker?.controller && store.next);

function remember() {
  // A page that was opened before a sign-out must not bring its player back.
  if (currentOwner() !== store.owner) return;
  const { vibrates, ...settings } = root.dataset;
  store.note({ settings, ...(owner && { account, parked: null }) });
}

function applyStoredSettings() {
  const { settings = {}, account = "" } = store.about;
  Object.assign(root.dataset, settings);
  $("settings-post").dataset.account = account;
  for (const field of $("settings")?.querySelectorAll("input:not([type=hidden])") ?? []) {
    const value = root.getAttribute(`data-${field.name.replaceAll("_", "-")}`);
    field.checked = field.value === value;
  }
}

/** Install the worker, and send what waits. With `deals`, this player gets a pack too. */
export async function getReady({ deals = false } = {}) {
  if (!owner || !navigator.serviceWorker) return;
  background ??= import(script).catch(() => {
    background = null;
  });
  const enrol = () => {
    if (!currentOwner()) setOwner(owner);
    remember();
  };
  (await background)?.start(owner, deals && enrol);
}

if (!owner) applyStoredSettings();
else if (currentOwner() || owners().length) {
  setOwner(owner);
  remember();
  setTimeout(getReady);
}
new MutationObserver(remember).observe(root, { attributes: true });

if ($("no-network")) {
  $("to-offline").hidden = !canPlayOffline();
  $("try-again").onclick = () => location.reload();
}
