// Keeps a browser ready for offline play, from any page that the server sent.

import { $ } from "../dom.js";
import { inThisTab } from "../storage.js";
import { freshRefusal, games } from "./news.js";
import { showShelf } from "./pages.js";
import { concernsOffline, hasRoom, isOpen, NO_ROOM, Shelf } from "./shelf.js";
import { Sync } from "./sync.js";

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

function tellTable(shelf, { sent, full }) {
  const refusal = freshRefusal(shelf);
  const open = shelf.deals.filter(isOpen).at(-1);
  if (refusal) announce(refusal, { matters: true });
  else if (full) sayFull();
  else if (open && shelf.about.offered !== open.at) {
    const saved = sent.length ? `Saved ${games(sent.length)} to your page. ` : "";
    const shown = announce(`${saved}An offline deal is still in play.`, { carryOn: true });
    if (shown) shelf.note({ offered: open.at });
  } else if (sent.length) announce(`Saved ${games(sent.length)} to your page.`);
}

function begin(owner) {
  const shelf = new Shelf(owner);
  sync = new Sync(shelf);
  // Another tab may have sent a game while this page was on its way.
  sync.probes = Boolean($("offline-here"));
  sync.addEventListener("counted", () => showShelf(shelf));
  sync.addEventListener("news", ({ detail }) => {
    showShelf(shelf, detail);
    if ($("outbox")) tellTable(shelf, detail);
  });
  addEventListener("storage", ({ key }) => concernsOffline(key) && showShelf(shelf));
  navigator.serviceWorker.onmessage = ({ data }) => data === "full" && sayFull();
  showShelf(shelf);
  document.addEventListener("moves-sent", () => showShelf(shelf));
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
