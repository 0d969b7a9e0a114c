// A card's face is its rank and suit in notation, as in "7H".

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

export const rank = (face) => RANKS.indexOf(face[0]) + 1;
export const isRed = (face) => "DH".includes(face[1]);
/** The engine's number for a card. */
export const cardNumber = (face) => 4 * (rank(face) - 1) + SUITS.indexOf(face[1]);
/** As in 10♥. */
export const symbol = (face) => face[0].replace("T", "10") + "♣♦♥♠"[SUITS.indexOf(face[1])];
