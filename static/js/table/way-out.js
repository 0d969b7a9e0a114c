// From the server's table to an offline deal, and back.

import { $ } from "../dom.js";
import { canPlayOffline, getReady, LAST_GAME, shelf } from "../offline/device.js";
import { inThisTab } from "../storage.js";
import { carry, dismiss, isQuiet, isShowing, notify } from "./notices.js";
import { faceUp, PLACES } from "./position.js";

const HELD_UP = "No connection, so this game is held up. It can wait for you, paused.";
/** One lost request is no dropout. */
const DROPOUT_MS = 1000;
/** A visitor who only looks gets the worker after this long, and no deals. */
const LOOKING_MS = 5000;

function goOffline({ playable }) {
  const waits = playable ? " Your other game waits, paused." : "";
  carry(`This is an offline deal, which goes on no board.${waits}`);
  location.assign("/offline/");
}

/** For a notice, if there is a deal to play. */
export const offlineOffer = (game) =>
  canPlayOffline() && { label: "Play an offline deal", act: () => goOffline(game) };

/** A daily's own address is the same after midnight. Any other game may not be stored yet. */
function noteLastGame({ playable, dealt }) {
  const { kind, address } = $("main").dataset;
  const at = kind === "daily" ? address : location.pathname + location.search;
  inThisTab.write(LAST_GAME, playable && dealt ? { at, owner: shelf.owner } : null);
}

/** For a notice on the offline table. */
export function wayBack() {
  const { at, owner } = inThisTab.read(LAST_GAME) ?? {};
  const [label, to] = owner === shelf.owner ? ["Back to your game", at] : ["Online table", "/"];
  return { label, act: () => location.assign(to) };
}

/** It waits for a card's face, or for the win. */
const isHeldUp = ({ table, playable }) =>
  !playable || PLACES.some((place) => faceUp(table, place).some((id) => !table.faces[id]));

function offerInDropouts(game, say) {
  const opened = Date.now();
  let [since, offered] = [0, false];
  game.addEventListener("failed", ({ detail: { errand } }) => {
    if (errand.name !== "moves") return;
    // From the move, since a server that hangs has kept the player waiting before it fails.
    since ||= Math.max(game.referee.actions[0]?.at ?? Date.now(), opened);
    const offer =
      !offered && Date.now() - since > DROPOUT_MS && isHeldUp(game) && offlineOffer(game);
    if (!offer) return;
    offered = true;
    notify(HELD_UP, { stays: true, outlastsMoves: true, offer });
    say(HELD_UP);
  });
  game.addEventListener("played", () => {
    if (!isShowing(HELD_UP) || isHeldUp(game)) return;
    offered = false;
    dismiss();
  });
  game.addEventListener("answered", () => {
    [since, offered] = [0, false];
    if (isShowing(HELD_UP)) dismiss();
  });
}

export function watchTheNetwork(game, say) {
  offerInDropouts(game, say);
  addEventListener("pagehide", () => noteLastGame(game));
  const looking = setTimeout(getReady, LOOKING_MS);
  let stocked = false;
  function stockUp() {
    if (stocked || game.facts.dealt !== "1") return;
    stocked = true;
    clearTimeout(looking);
    getReady({ deals: true });
  }
  // After the server's answer, so that none of this competes with the first move.
  game.addEventListener("answered", stockUp);
  setTimeout(stockUp);
  $("options").addEventListener("focusin", () => {
    $("to-offline").hidden = !canPlayOffline();
  });
  document.addEventListener("offline-news", (event) => {
    const { text, matters, carryOn } = event.detail;
    if (!matters && !isQuiet()) return;
    event.preventDefault();
    const offer = carryOn && { label: "Carry on", act: () => location.assign("/offline/") };
    notify(text, { stays: matters, outlastsMoves: true, offer });
    say(text);
  });
}
