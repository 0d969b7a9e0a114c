// The table for an offline deal. The page is the same for everyone, and is filled from the shelf.

import "../site.js";
import { $, write } from "../dom.js";
import { askToKeepStorage, inThisTab } from "../storage.js";
import { Game } from "../table/game.js";
import { carry, dismiss, isQuiet, isShowing, notify } from "../table/notices.js";
import { layTable } from "../table/table.js";
import { pauseAfterCrashes } from "../table/waiting.js";
import { otherGameNews, wayBack } from "../table/way-out.js";
import { shelf } from "./device.js";
import { freshRefusal, refusal } from "./news.js";
import { Referee } from "./referee.js";
import { replay } from "./sheet.js";
import { concernsOffline, currentOwner, DAMAGED, hasRoom, isNew, NO_ROOM } from "./shelf.js";
import { Sync } from "./sync.js";
import { wonPanel } from "./won.js";

const STANDS_IN = "The site cannot be reached, so this is an offline deal. It goes on no board.";
const IS_BACK = "You are online. Offline deals go on no board.";
const SIGNED_OUT = shelf.about.account
  ? "You are no longer signed in here. Sign in again to send your offline games."
  : "These offline games cannot be sent: this browser has lost the guest cookie that they belong to.";

const page = $("main").dataset;
const standsIn = location.pathname !== page.address;
const sync = Object.assign(new Sync(shelf), { probes: true });

/** A damaged record is set aside, so that it blocks no other. */
function nextSound() {
  for (let deal = shelf.next; deal; deal = shelf.next) {
    if (replay(deal)?.state.table.won === false) return deal;
    shelf.write(deal.key, isNew(deal) ? null : { ...deal, refused: DAMAGED });
  }
}

function whyNoDeals() {
  if (!navigator.serviceWorker) return "They need https, and a browser with service workers.";
  if (!hasRoom()) return `None can be kept: ${NO_ROOM}.`;
  return shelf.about.dealt > 0 || shelf.deals.length
    ? "None is left on this device. More come when the network is back."
    : "This device has none yet. They come after a move at the online table.";
}

function showNoDeals() {
  page.empty = "";
  const news = standsIn ? `The site cannot be reached. ${otherGameNews()}` : "";
  write($("no-deals-why"), `${news} ${whyNoDeals()}`);
  const look = () => (currentOwner() !== shelf.owner || shelf.next) && location.reload();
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
function countOthers(key, { status }) {
  const others = shelf.deals.filter((each) => each.key !== key && !each.refused);
  const { won = 0, dealt = 0 } = shelf.about;
  // Once this game has been sent, the server's count holds it too.
  const isSent = status === "won" && !shelf.read(key);
  $("tally").dataset.won = won - isSent + others.filter((each) => each.status === "won").length;
  $("tally").dataset.dealt = dealt - isSent + others.filter((each) => !isNew(each)).length;
}

function playOn(deal) {
  const { key, draw } = deal;
  Object.assign(page, { game: `/games/${key}/`, draw });
  write($("draw"), draw);
  countOthers(key, deal);
  history.replaceState(null, "", page.address);
  const opening = freshRefusal(shelf) ?? (standsIn && STANDS_IN);
  if (opening) carry(standsIn ? `${opening} ${otherGameNews()}` : opening);
  const referee = new Referee(shelf, deal, wonPanel);
  const game = new Game(deal.draw, referee.report(), referee);
  const { say, tell, sendTheRest } = layTable(game);
  let [online, signedOut, told] = [false, false, false];

  function show() {
    const { seq, status, score, clean, moves } = game.facts;
    Object.assign($("table").dataset, { seq, status, score, clean, moves });
    $("not-kept").hidden = shelf.isKept(key);
    if (!$("won-fate")) return;
    const record = shelf.read(key);
    write($("won-fate"), fateOf(record));
    $("won-online").hidden = !online;
    Object.assign($("won-review"), { hidden: Boolean(record), href: `${page.game}review/` });
  }

  function recount() {
    countOthers(key, referee.record);
    game.catchUp();
  }

  function fateOf(record) {
    if (!record) return "It is saved on your page.";
    if (record.refused) return refusal(record);
    if (!shelf.isKept(key)) return `It is not saved: ${NO_ROOM}.`;
    if (signedOut) return SIGNED_OUT;
    return "It is kept on this device, and goes to your page when the network is back.";
  }

  /** Behind any notice but the opening one, it waits for the next move. */
  function tellOfNetwork() {
    if (!online) return isShowing(IS_BACK) && dismiss();
    const isFree = isQuiet() || $("toast").textContent.includes("is an offline deal");
    if (told || !game.playable || !isFree) return;
    told = true;
    const text = signedOut ? SIGNED_OUT : IS_BACK;
    notify(text, { outlastsMoves: true, offer: !signedOut && wayBack() });
    say(text);
  }

  game.addEventListener("answered", show);
  game.addEventListener("answered", tellOfNetwork);
  referee.addEventListener("written", () => {
    if (!shelf.isKept(key) && $("not-kept").hidden) say($("not-kept").textContent);
    askToKeepStorage();
    if (referee.record.status === "won") sync.run();
  });
  referee.addEventListener("leaving", async () => {
    if (!shelf.isKept(key)) await sync.run();
    if (shelf.isKept(key)) return location.reload();
    referee.stay();
    const act = () => {
      shelf.write(key, null);
      location.reload();
    };
    const text = `This game cannot be saved: ${NO_ROOM}. Leaving loses it.`;
    tell(text, { stays: true, offer: { label: "Leave anyway", act } });
  });
  sync.addEventListener("counted", recount);
  sync.addEventListener("news", ({ detail }) => {
    const changed = online !== Boolean(detail.reached);
    [online, signedOut] = [Boolean(detail.reached), detail.signedOut];
    told &&= online;
    const refused = game.playable && freshRefusal(shelf);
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
    if (currentOwner() !== shelf.owner) location.reload();
    else recount();
  });
  $("leave").addEventListener("focusin", () => {
    $("last-deal").hidden = shelf.deals.some((each) => each.key !== key && isNew(each));
  });
  show();
}

pauseAfterCrashes();
const deal = nextSound();
if (deal) playOn(deal);
else showNoDeals();
sync.run();
