// Keeps a browser ready for offline play, from any page that the server sent.

import { $ } from "../lib/dom.js";
import { _, ngettext, sentences } from "../lib/i18n.js";
import { inThisTab } from "../lib/storage.js";
import { freshRefusal, NO_ROOM } from "../sync/offline-news.js";
import { concernsOffline, hasRoom, isOpen, OfflineStore } from "../sync/offline-store.js";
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
  saidFull ||= announce(sentences(_("Offline deals cannot be kept."), NO_ROOM), { matters: true });
  inThisTab.write("said-full", saidFull);
}

function tellTable(store, { sent, full }) {
  const refusal = freshRefusal(store);
  const open = store.deals.filter(isOpen).at(-1);
  const saved =
    sent.length &&
    ngettext("Saved {count} offline game.", "Saved {count} offline games.", sent.length);
  if (refusal) announce(refusal, { matters: true });
  else if (full) sayFull();
  else if (open && store.about.offered !== open.at) {
    const text = sentences(saved, _("You have an unfinished offline game."));
    const shown = announce(text, { carryOn: true });
    if (shown) store.note({ offered: open.at });
  } else if (saved) announce(saved);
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
  const worker = `/service-worker.js?language=${document.documentElement.lang}`;
  const registering = navigator.serviceWorker.register(worker).catch(() => null);
  if (enrol && !hasRoom()) sayFull();
  // With no worker there would be no table to play them on.
  else if (enrol && (await registering)) {
    enrol();
    sync.wantsDeals = true;
  }
  sync.run().catch(() => {});
}
