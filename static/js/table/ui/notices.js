// The one place for messages, at the foot of the table. The cards make room for it.

import { reveal } from "../../board/focus.js";
import { writeWithCards } from "../../board/named-cards.js";
import { takeCarried } from "../../lib/carried-notice.js";
import { $ } from "../../lib/dom.js";

const SHOWN_MS = 6000;
const OUTLASTING_MS = 15_000;
const SHOWING = ":scope > :not([hidden], noscript)";
const toast = $("toast");
const button = $("toast-offer");
let timer = 0;
let outlasts = false;

/**
 * A notice goes at the next move, or unless it `stays` in a few seconds. One that `outlastsMoves`
 * goes only with time, and one that `namesCards` hides in a pause. An offer is { label, act }.
 */
export function notify(text, { stays, outlastsMoves, namesCards, offer } = {}) {
  clearTimeout(timer);
  writeWithCards(toast.querySelector("p"), text);
  reveal(button, Boolean(offer));
  button.textContent = offer?.label ?? "";
  button.onclick = () => {
    dismiss();
    offer.act();
  };
  toast.classList.toggle("of-cards", Boolean(namesCards));
  toast.hidden = false;
  outlasts = outlastsMoves;
  if (!stays) timer = setTimeout(dismiss, outlasts ? OUTLASTING_MS : SHOWN_MS);
}

export const dismiss = () => reveal(toast, false);

/** The table has changed, and a notice was about it as it lay. */
export function outdate() {
  if (!outlasts) dismiss();
}

export const isShowing = (text) => !toast.hidden && toast.querySelector("p").textContent === text;

export const isQuiet = () => toast.hidden && $("stuck").hidden;

/** Keep the cards clear of whatever floats over the table. */
export function makeRoom(board) {
  const over = toast.parentElement;
  const update = () => board.keepClearOf([...over.querySelectorAll(SHOWING)]);
  const watched = { subtree: true, childList: true, attributeFilter: ["hidden"] };
  new MutationObserver(update).observe(over, watched);
  update();
}

export const isSignedIn = () => Boolean($("settings-post").dataset.account);

/** What the server put in the notice, and what the last table left to say. */
export function opening() {
  const carried = takeCarried();
  const words = toast.querySelector("p");
  if (carried && !(carried.toGuests && isSignedIn())) words.prepend(`${carried.text} `);
  const text = words.textContent.trim();
  toast.hidden = !text;
  return text;
}
