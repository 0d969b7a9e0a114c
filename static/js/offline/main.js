// The table for an offline deal. The page is the same for everyone, and is filled from the store.

import "../site/main.js";
import { readRules } from "../cards/position.js";
import { carry } from "../lib/carried-notice.js";
import { $, write } from "../lib/dom.js";
import { _, ngettext, sentences } from "../lib/i18n.js";
import { askToKeepStorage, inThisTab } from "../lib/storage.js";
import { replay, scoreIn } from "../rules/snapshot.js";
import { store } from "../sync/offline-device.js";
import { freshRefusal, NO_ROOM, refusal } from "../sync/offline-news.js";
import {
  concernsOffline,
  currentOwner,
  DAMAGED,
  hasRoom,
  isNew,
  isVegas,
} from "../sync/offline-store.js";
import { Sync } from "../sync/offline-sync.js";
import { pauseAfterCrashes } from "../sync/waiting-moves.js";
import { Game } from "../table/game.js";
import { CHOSE_OFFLINE, otherGameNews, wayBack } from "../table/offline-offer.js";
import { setUpTable } from "../table/setup.js";
import { dismiss, isQuiet, isShowing, notify } from "../table/ui/notices.js";
import { LocalBackend } from "./local-backend.js";
import { wonPanel } from "./won.js";

const STANDS_IN = _(
  "We cannot reach the site, so this is an offline deal. It is not on the leaderboard.",
);
const IS_BACK = _("You are online. Offline deals are not on the leaderboard.");
const SIGNED_OUT = store.about.account
  ? _("You are no longer signed in here. Sign in again to send your offline games.")
  : _("These offline games cannot be saved, because this browser’s cookies were cleared.");

const page = $("main").dataset;
const standsIn = location.pathname !== page.address;
const sync = Object.assign(new Sync(store), { probes: true });

/** A damaged record is set aside, so that it blocks no other. */
function nextValidDeal() {
  for (let deal = store.next; deal; deal = store.next) {
    if (replay(deal)?.state.table.won === false) return deal;
    store.write(deal.key, isNew(deal) ? null : { ...deal, refused: DAMAGED });
  }
}

function whyNoDeals() {
  if (!navigator.serviceWorker) return _("This browser cannot play offline on this site.");
  if (!hasRoom()) return NO_ROOM;
  return store.about.dealt > 0 || store.deals.length
    ? _("You have played them all. You get more when the network is back.")
    : _("You get them after you make one move online.");
}

function showNoDeals() {
  page.empty = "";
  const news = standsIn ? [_("We cannot reach the site."), otherGameNews()] : [];
  write($("no-deals-why"), sentences(...news, whyNoDeals()));
  const look = () => (currentOwner() !== store.owner || store.next) && location.reload();
  addEventListener("storage", look);
  sync.addEventListener("news", ({ detail }) => {
    // The site was only slow. Once is enough, or a table that keeps failing would make a loop.
    const retries =
      standsIn && detail.reached && !(Date.now() - inThisTab.read("retried") < 60_000);
    if (retries && inThisTab.write("retried", Date.now())) location.replace("/");
    else look();
  });
}

/** The server's count, with the games that it has yet to see. The panel adds this one itself. */
function countOthers(key, record) {
  const begun = store.deals.filter((each) => each.key !== key && !each.refused && !isNew(each));
  const others = begun.filter((each) => !isVegas(each));
  const { won = 0, dealt = 0, bank = 0 } = store.about;
  // Once this game has been sent, the server's count holds it too.
  const isSent = record.status === "won" && !store.read(key);
  $("tally").dataset.won = won - isSent + others.filter((each) => each.status === "won").length;
  $("tally").dataset.dealt = dealt - isSent + others.length;
  const scoreOf = (game) => (replay(game) ? scoreIn(replay(game)) : 0);
  const waiting = begun.filter(isVegas).reduce((sum, each) => sum + scoreOf(each), 0);
  $("bank").dataset.before = bank + waiting - (isSent ? scoreOf(record) : 0);
}

function rulesName(deal) {
  const passes = deal.passes && ngettext("{count} pass", "{count} passes", deal.passes);
  const parts = [deal.draw === 1 ? _("Draw 1") : _("Draw 3"), isVegas(deal) ? _("Vegas") : passes];
  return parts.filter(Boolean).join(" · ");
}

function playOn(deal) {
  const { key, draw, scoring = "standard" } = deal;
  Object.assign(page, { game: `/games/${key}/`, draw, scoring });
  write($("draw"), rulesName(deal));
  countOthers(key, deal);
  history.replaceState(null, "", page.address);
  const opening = freshRefusal(store) ?? (standsIn && STANDS_IN);
  if (opening) carry(standsIn ? sentences(opening, otherGameNews()) : opening);
  const backend = new LocalBackend(store, deal, wonPanel);
  const game = new Game(readRules(deal), backend.report(), backend);
  const { say, tell, sendTheRest } = setUpTable(game);
  let [online, signedOut, told] = [false, false, false];

  function show() {
    const { seq, status, score, clean, moves } = game.facts;
    Object.assign($("table").dataset, { seq, status, score, clean, moves });
    $("not-kept").hidden = store.isKept(key);
    if (!$("won-fate")) return;
    const record = store.read(key);
    write($("won-fate"), savedText(record));
    $("won-online").hidden = !online;
    Object.assign($("won-review"), { hidden: Boolean(record), href: `${page.game}review/` });
  }

  function recount() {
    countOthers(key, backend.record);
    game.catchUp();
  }

  function savedText(record) {
    if (!record) return _("It is saved on your page.");
    if (record.refused) return refusal(record);
    if (!store.isKept(key)) return sentences(_("It is not saved."), NO_ROOM);
    if (signedOut) return SIGNED_OUT;
    return _("It is kept on this device, and will be saved when the network is back.");
  }

  /** Behind any notice but the opening one, it waits for the next move. */
  function tellOfNetwork() {
    if (!online) return isShowing(IS_BACK) && dismiss();
    const isFree =
      isQuiet() || [STANDS_IN, CHOSE_OFFLINE].some((each) => $("toast").textContent.includes(each));
    if (told || !game.playable || !isFree) return;
    told = true;
    const text = signedOut ? SIGNED_OUT : IS_BACK;
    notify(text, { outlastsMoves: true, offer: !signedOut && wayBack() });
    say(text);
  }

  game.addEventListener("answered", show);
  game.addEventListener("answered", tellOfNetwork);
  backend.addEventListener("written", () => {
    if (!store.isKept(key) && $("not-kept").hidden) say($("not-kept").textContent);
    askToKeepStorage();
    if (backend.record.status === "won") sync.run();
  });
  backend.addEventListener("leaving", async () => {
    if (!store.isKept(key)) await sync.run();
    if (store.isKept(key)) return location.reload();
    backend.stay();
    const act = () => {
      store.write(key, null);
      location.reload();
    };
    const text = sentences(NO_ROOM, _("If you leave, this game will not be saved."));
    tell(text, { stays: true, offer: { label: _("Leave anyway"), act } });
  });
  sync.addEventListener("counted", recount);
  sync.addEventListener("news", ({ detail }) => {
    const changed = online !== Boolean(detail.reached);
    [online, signedOut] = [Boolean(detail.reached), detail.signedOut];
    told &&= online;
    const refused = game.playable && freshRefusal(store);
    recount();
    if (refused) tell(refused, { stays: true });
    else if (changed) tellOfNetwork();
    // The counted game's last moves, and its pause.
    if (changed && online && !signedOut) sendTheRest();
    show();
  });
  addEventListener("offline", () => sync.run());
  addEventListener("storage", ({ key: name }) => {
    if (!concernsOffline(name)) return;
    if (currentOwner() !== store.owner) location.reload();
    else recount();
  });
  $("leave").addEventListener("focusin", () => {
    $("last-deal").hidden = store.deals.some((each) => each.key !== key && isNew(each));
  });
  show();
}

pauseAfterCrashes();
const deal = nextValidDeal();
if (deal) playOn(deal);
else showNoDeals();
sync.run();
