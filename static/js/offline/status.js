// What the player's page, and those for signing out and deleting, say of this device.

import { $ } from "../lib/dom.js";
import { _, ngettext, sentences } from "../lib/i18n.js";
import { NO_ROOM, refusal } from "../sync/offline-news.js";
import { isEnded, isNew, isOpen, isUnverified } from "../sync/offline-store.js";
import { unsentMoves } from "../sync/waiting-moves.js";

const CONTINUE = _("Continue your offline game");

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
      _("Remove it"),
    );
  };
  const lines = [
    waiting &&
      line(
        ngettext(
          "{count} offline game is not saved yet.",
          "{count} offline games are not saved yet.",
          waiting,
        ),
      ),
    full && line(sentences(_("Offline deals cannot be kept."), NO_ROOM)),
    ...refusals.flatMap((game) => [line(refusal(game)), remover(game)]),
    deals.some(isOpen)
      ? line(link(CONTINUE))
      : ready &&
        line(
          link(
            ngettext(
              "{count} deal is ready on this device",
              "{count} deals are ready on this device",
              ready,
            ),
          ),
        ),
  ].filter(Boolean);
  // Deals that only wait on the device are not worth a place on the page.
  if (waiting || full || refusals.length || deals.some(isOpen)) holder.parentElement.hidden = false;
  // Or a button could be replaced under a finger, or lose the focus.
  const isSame = (each, at) => each.isEqualNode(holder.children[at]);
  if (lines.length === holder.children.length && lines.every(isSame)) return;
  holder.replaceChildren(...lines);
}

function warn(holder, { deals }) {
  const count = deals.filter((deal) => isEnded(deal) || isOpen(deal) || isUnverified(deal)).length;
  const moves = unsentMoves().length > 0;
  const text = sentences(
    count &&
      ngettext(
        "{count} offline game is not saved yet.",
        "{count} offline games are not saved yet.",
        count,
      ),
    moves && _("Your last moves in a game are not saved yet."),
    holder.dataset.warning,
  );
  holder.hidden = !count && !moves;
  holder.replaceChildren(`${text} `, deals.some(isOpen) ? link(CONTINUE) : "");
}

export function showOfflineStatus(store, { full } = {}) {
  if ($("offline-unsent")) warn($("offline-unsent"), store);
  const holder = $("offline-here");
  if (!holder) return;
  showRecord(holder, store, full);
  // This tab or another has just sent games that the page does not show yet.
  const { dealt, bank, counted } = store.about;
  const isNewer = counted > Date.now() - performance.now() && counted <= Date.now();
  const isBehind =
    isNewer && (dealt > Number(holder.dataset.dealt) || bank !== Number(holder.dataset.bank));
  if (isBehind && !store.deals.some(isEnded)) location.reload();
}
