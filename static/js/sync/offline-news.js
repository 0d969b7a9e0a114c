// What became of offline games, in words.

import { isUnverified } from "./offline-store.js";

const UNVERIFIED =
  "An offline game is not saved yet, because the site does not recognise its deal. " +
  "This device keeps the game, and will send it again.";

export const games = (count) => `${count} offline game${count === 1 ? "" : "s"}`;

export const refusal = (game) =>
  isUnverified(game) ? UNVERIFIED : `An offline game could not be saved. ${game.refused}`;

/** A refusal that no table has told of yet, which from now on counts as told. */
export function freshRefusal(store) {
  const found = store.deals.find(({ refused, told }) => refused && !told);
  if (found) store.write(found.key, { ...found, told: true });
  return found && refusal(found);
}
