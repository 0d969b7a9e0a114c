// From the server's table to an offline deal, and back.

import { carry } from "../lib/carried-notice.js";
import { $ } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { inThisTab } from "../lib/storage.js";
import { canPlayOffline, getReady, LAST_GAME, store } from "../sync/offline-device.js";
import { records } from "../sync/waiting-moves.js";
import { isQuiet, notify } from "./ui/notices.js";

/** A visitor who only looks gets the worker after this long, and no deals. */
const LOOKING_MS = 5000;
export const CHOSE_OFFLINE = _("This is an offline deal. It is not on the leaderboard.");

function goOffline(game) {
  noteLastGame(game);
  carry(sentences(CHOSE_OFFLINE, otherGameNews()));
  location.assign("/offline/");
}

/** For a notice, if there is a deal to play. */
export const offlineOffer = (game) =>
  canPlayOffline() && { label: _("Play an offline deal"), act: () => goOffline(game) };

/** How the game that was left at the online table stands, if any was. */
export function otherGameNews() {
  const left = records().filter(({ parked }) => !parked);
  if (left.some(({ won }) => won)) {
    return _("You won your other game. It will be saved when the network is back.");
  }
  const waits = left.length || inThisTab.read(LAST_GAME)?.owner === store.owner;
  return waits ? _("Your other game is waiting for you.") : "";
}

/** A daily's own address is the same after midnight. Any other game may not be stored yet. */
function noteLastGame({ playable, dealt }) {
  const { kind, address } = $("main").dataset;
  const at = kind === "daily" ? address : location.pathname + location.search;
  inThisTab.write(LAST_GAME, playable && dealt ? { at, owner: store.owner } : null);
}

/** For a notice on the offline table. */
export function wayBack() {
  const { at, owner } = inThisTab.read(LAST_GAME) ?? {};
  const [label, to] =
    owner === store.owner ? [_("Back to your game"), at] : [_("Play online"), "/"];
  return { label, act: () => location.assign(to) };
}

export function watchTheNetwork(game, say) {
  addEventListener("pagehide", () => noteLastGame(game));
  const looking = setTimeout(getReady, LOOKING_MS);
  let hasFetched = false;
  function fetchOfflineDeals() {
    if (hasFetched || game.facts.dealt !== "1") return;
    hasFetched = true;
    clearTimeout(looking);
    getReady({ deals: true });
  }
  // After the server's answer, so that none of this competes with the first move.
  game.addEventListener("answered", fetchOfflineDeals);
  setTimeout(fetchOfflineDeals);
  $("options").addEventListener("focusin", () => {
    $("to-offline").hidden = !canPlayOffline();
  });
  document.addEventListener("offline-news", (event) => {
    const { text, matters, carryOn } = event.detail;
    if (!matters && !isQuiet()) return;
    event.preventDefault();
    const offer = carryOn && { label: _("Continue"), act: () => location.assign("/offline/") };
    notify(text, { stays: matters, outlastsMoves: true, offer });
    say(text);
  });
}
