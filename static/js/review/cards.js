const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** As in 10♥. The selector stops a phone from drawing the suit as an emoji. */
export const printed = (face) => `${face[0].replace("T", "10")}${SUITS[face[1]]}\ufe0e`;
