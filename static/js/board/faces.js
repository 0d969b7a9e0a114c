// The cards' faces. A browser would take longer over the whole sprite than over the rest of the
// table, so built/faces.js holds it as text, and a part joins the page when a card first needs it.

import { $ } from "../lib/dom.js";

const wanted = new Set();
const added = new Set();

function add(id) {
  // The sprite has a part to a line.
  const part = window.cardSprite?.find((line) => line.includes(` id="${id}"`));
  if (!part || added.has(part)) return;
  added.add(part);
  for (const used of new Set(part.match(/ href="#.+?(?=")/g))) add(used.split("#")[1]);
  $("faces").insertAdjacentHTML("beforeend", part);
}

/** An address for a <use>, which fills in by itself if the sprite has yet to come. */
export function addressOf(id) {
  if (!wanted.has(id)) add(id);
  wanted.add(id);
  return `#${id}`;
}

$("sprite").addEventListener("load", () => wanted.forEach(add));
