// The little that every page does for offline play. The rest is loaded once the page is usable.

import { cookie, setCookie } from "../cookies.js";
import { $ } from "../dom.js";
import { inThisTab, lasting } from "../storage.js";
import { currentOwner, owners, Shelf, setOwner } from "./shelf.js";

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
  lasting.write(`settings:${account}`, null);
  for (const name of lasting.names().filter((each) => /^(waiting|showing|paused):/.test(each))) {
    if (!lasting.read(name)?.parked) lasting.write(name, null);
  }
}

if (cookie("solitaire_left")) {
  for (const tag of cookie("solitaire_left").split(".")) clearAfter(new Shelf(tag));
  setCookie("solitaire_left", "", 0);
}

export const shelf = new Shelf(owner ?? currentOwner());

export const canPlayOffline = () => Boolean(navigator.serviceWorker?.controller && shelf.next);

function remember() {
  // A page that was opened before a sign-out must not bring its player back.
  if (currentOwner() !== shelf.owner) return;
  const { vibrates, ...settings } = root.dataset;
  shelf.note({ settings, ...(owner && { account, parked: null }) });
}

function dress() {
  const { settings = {}, account = "" } = shelf.about;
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

if (!owner) dress();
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
