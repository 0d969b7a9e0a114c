import { asText } from "../table/words.js";

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** As in 10♥. */
export const printed = (face) => asText(face[0].replace("T", "10") + SUITS[face[1]]);
