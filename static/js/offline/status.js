// What the player's page, and those for signing out and deleting, say of this device.

import { $ } from "../lib/dom.js";
import { games, refusal } from "../sync/offline-news.js";
import { isEnded, isNew, isOpen, isUnverified, NO_ROOM } from "../sync/offline-store.js";
import { unsentMoves } from "../sync/waiting-moves.js";

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const line = (...children) => make("p", { className: "help" }, ...children);
const link = (text) => make("a", { href: "/offline/" }, text);

function showRecord(holder, store, full) {
  const { deals } = store;
  const [ready, waiting] = [isNew, isEnded].map((kind) => deals.filter(kind).length);
  const refusals = deals.filter(({ refused }) => refused);
  const remover = ({ key }) => {
    const onclick = () => {
      store.write(key, null);
      showRecord(holder, store, full);
    };
    return make(
      "button",
      { className: "button", type: "button", value: key, onclick },
      "Remove it",
    );
  };
  const lines = [
    waiting && line(`${games(waiting)} still to be sent.`),
    full && line(`No more can be kept: ${NO_ROOM}.`),
    ...refusals.flatMap((game) => [line(refusal(game)), remover(game)]),
    deals.some(isOpen)
      ? line(link("Carry on with the one in play"))
      : ready && line(link(`${ready} ready on this device`)),
  ].filter(Boolean);
  // Or a button could be replaced under a finger, or lose the focus.
  const isSame = (each, at) => each.isEqualNode(holder.children[at]);
  if (lines.length === holder.children.length && lines.every(isSame)) return;
  holder.replaceChildren(...lines);
}

function warn(holder, { deals }) {
  const count = deals.filter((deal) => isEnded(deal) || isOpen(deal) || isUnverified(deal)).length;
  const moves = unsentMoves().length > 0;
  const unsent = [count && games(count), moves && "a counted game’s last moves"].filter(Boolean);
  const them = count === 1 && !moves ? "it" : "them";
  holder.hidden = !unsent.length;
  holder.replaceChildren(
    `Not yet sent from this device: ${unsent.join(", and ")}. ${holder.dataset.by} loses ${them}. `,
    deals.some(isOpen) ? link("Carry on with the one in play") : "",
  );
}

export function showOfflineStatus(store, { full } = {}) {
  if ($("offline-unsent")) warn($("offline-unsent"), store);
  const holder = $("offline-here");
  if (!holder) return;
  showRecord(holder, store, full);
  // This tab or another has just sent games that the page does not show yet.
  const { dealt, counted } = store.about;
  const isNewer = counted > Date.now() - performance.now() && counted <= Date.now();
  const isBehind = isNewer && dealt > Number(holder.dataset.dealt);
  if (isBehind && !store.deals.some(isEnded)) location.reload();
}
