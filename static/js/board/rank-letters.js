// Ranks as the cards show them: in some languages the jack, queen and king have other letters.

import { symbol } from "../cards/cards.js";
import { chosen } from "../lib/dom.js";
import { pgettext } from "../lib/i18n.js";

const LOCAL = pgettext("rank letters", "J Q K").split(" ");

/** From its letter in notation or in a sentence. */
export const rankLabel = (letter) =>
  (chosen("localRanks") && LOCAL["JQK".indexOf(letter)]) || letter.replace("T", "10");

export const faceLabel = (face) => rankLabel(face[0]) + symbol(face).at(-1);
