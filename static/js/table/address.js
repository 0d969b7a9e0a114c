// Which game the address bar leads to.

import { $ } from "../lib/dom.js";

const page = $("main").dataset;

/** From now on a reload comes back to this game, where "/" would deal the next. */
export function stayOnThisGame() {
  history.replaceState(null, "", page.address);
  for (const link of document.querySelectorAll("[data-returns-here]")) {
    link.search = new URLSearchParams({ next: page.address });
  }
}

/** This game was left, or changed hands, somewhere else. */
export function moveOn() {
  if (location.pathname === page.game) location.assign("/");
  else location.reload();
}
