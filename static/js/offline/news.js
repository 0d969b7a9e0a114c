// What became of offline games, in words.

export const games = (count) => `${count} offline game${count === 1 ? "" : "s"}`;

export const refusal = ({ refused }) => `An offline game could not be saved. ${refused}`;

/** A refusal that no table has told of yet, which from now on counts as told. */
export function freshRefusal(shelf) {
  const found = shelf.deals.find(({ refused, told }) => refused && !told);
  if (found) shelf.write(found.key, { ...found, told: true });
  return found && refusal(found);
}
