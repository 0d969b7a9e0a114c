// The keys for the table's commands. The board has the keys that move cards.

import { shortcutOf } from "../board/keys.js";
import { chosen } from "../lib/dom.js";
import { isQuiet } from "./ui/notices.js";

const LETTERS = {
  u: "undo",
  z: "undo",
  y: "redo",
  h: "hint",
  a: "finish",
  r: "restart",
  n: "newDeal",
  p: "pause",
  s: "sweep",
  "?": "keys",
};

function commandFor(event, covered) {
  const { key, chord } = shortcutOf(event);
  if (chord) return { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
  if (covered && key !== "p") return null;
  if (key === "escape") return !isQuiet() && "dismiss";
  return chosen("shortcuts") && LETTERS[key];
}

export function watchShortcuts(game, commands) {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const command = commands[commandFor(event, game.covered)];
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) command();
  });
}
