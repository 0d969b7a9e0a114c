// Keeps a browser ready for offline play, from any page that the server sent.

import { $ } from "../lib/dom.js";
import { inThisTab } from "../lib/storage.js";
import { freshRefusal, games } from "../sync/offline-news.js";
import { concernsOffline, hasRoom, isOpen, NO_ROOM, OfflineStore } from "../sync/offline-store.js";
import { Sync } from "../sync/offline-sync.js";
import { showOfflineStatus } from "./status.js";

let sync = null;
/** Once for a tab is enough, and not at every deal. */
let saidFull = inThisTab.read("said-full");

/** For the table, which has the one place for notices. Returns whether it was shown. */
const announce = (text, more) =>
  !document.dispatchEvent(
    new CustomEvent("offline-news", { detail: { text, ...more }, cancelable: true }),
  );

function sayFull() {
  saidFull ||= announce(`Offline deals cannot be kept: ${NO_ROOM}.`, { matters: true });
  inThisTab.write("said-full", saidFull);
}

function tellTable(store, { sent, full }) {
  const refusal = freshRefusal(store);
  const open = store.deals.filter(isOpen).at(-1);
  if (refusal) announce(refusal, { matters: true });
  else if (full) sayFull();
  else if (open && store.about.offered !== open.at) {
    const saved = sent.length ? `Saved ${games(sent.length)} to your page. ` : "";
    const shown = announce(`${saved}An offline deal is still in play.`, { carryOn: true });
    if (shown) store.note({ offered: open.at });
  } else if (sent.length) announce(`Saved ${games(sent.length)} to your page.`);
}

function begin(owner) {
  const store = new OfflineStore(owner);
  sync = new Sync(store);
  // Another tab may have sent a game while this page was on its way.
  sync.probes = Boolean($("offline-here"));
  sync.addEventListener("counted", () => showOfflineStatus(store));
  sync.addEventListener("news", ({ detail }) => {
    showOfflineStatus(store, detail);
    if ($("outbox")) tellTable(store, detail);
  });
  addEventListener("storage", ({ key }) => concernsOffline(key) && showOfflineStatus(store));
  navigator.serviceWorker.onmessage = ({ data }) => data === "full" && sayFull();
  showOfflineStatus(store);
  document.addEventListener("moves-sent", () => showOfflineStatus(store));
}

/** With `enrol`, which makes this browser the player's, they get deals too. */
export async function start(owner, enrol) {
  if (!sync) begin(owner);
  const registering = navigator.serviceWorker.register("/service-worker.js").catch(() => null);
  if (enrol && !hasRoom()) sayFull();
  // With no worker there would be no table to play them on.
  else if (enrol && (await registering)) {
    enrol();
    sync.wantsDeals = true;
  }
  sync.run().catch(() => {});
}
