// Cards inside a sentence, drawn as small faces. The filter `with_cards` does the same on the server.

import { faceName, faceOf, SYMBOL } from "../cards/words.js";
import { rankLabel } from "./rank-letters.js";

function smallFace(rank, suit) {
  const [face, card, sign] = [
    faceOf(rank, suit),
    ...["b", "i"].map((tag) => document.createElement(tag)),
  ];
  card.className = "named";
  card.dataset.suit = face[1];
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", faceName(face));
  // The selector stops a phone from drawing the suit as an emoji.
  sign.append(`${suit}\ufe0e`);
  card.append(rankLabel(rank), sign);
  return card;
}

export function writeWithCards(element, text) {
  // Each card gives two parts, between the stretches of words.
  const parts = text.split(SYMBOL);
  const nodes = parts.flatMap((part, at) =>
    at % 3 === 0 ? [part] : at % 3 === 1 ? [smallFace(part, parts[at + 1])] : [],
  );
  element.replaceChildren(...nodes);
}
