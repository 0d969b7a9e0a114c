// What became of offline games, in words.

import { _, sentences } from "../lib/i18n.js";
import { isUnverified } from "./offline-store.js";

const CAUSES = {
  damaged: _("It was damaged in this browser’s storage."),
  illegal: _("Its moves do not follow the rules."),
  duplicate: _("That deal is already saved with other moves."),
};

export const NO_ROOM = _("This browser’s storage is full or blocked.");

export function refusal(game) {
  if (isUnverified(game)) {
    return _(
      "An offline game is not saved yet, because the site does not recognise its deal. This device will send it again.",
    );
  }
  return sentences(_("An offline game could not be saved."), CAUSES[game.refused] ?? game.refused);
}

/** A refusal that no table has told of yet, which from now on counts as told. */
export function freshRefusal(store) {
  const found = store.deals.find(({ refused, told }) => refused && !told);
  if (found) store.write(found.key, { ...found, told: true });
  return found && refusal(found);
}
