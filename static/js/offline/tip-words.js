// An offline hint in words.

import { top } from "../cards/position.js";
import { theCard } from "../cards/words.js";
import { _, sentences } from "../lib/i18n.js";

const WHY = {
  safe: _("The piles do not need it any more."),
  turnsUp: _("That turns up a card."),
  roomForKing: _("That makes room for a king."),
  frees: _("Then the card under it can go to its foundation."),
};

function instruction({ places, faces }, id, target) {
  if (id === undefined) {
    return places.stock.length ? _("Draw from the stock.") : _("Turn the waste over.");
  }
  const card = theCard(faces[id]);
  if (target === "F") return _("Move {card} to its foundation.", { card });
  if (!places[target].length) return _("Move {card} to an empty pile.", { card });
  return _("Move {card} onto {other}.", { card, other: theCard(faces[top({ places }, target)]) });
}

export function tipInWords(table, { word, id, target, why }) {
  if (!word) return _("We found no move. Try Undo.");
  return sentences(
    instruction(table, id, target),
    WHY[why],
    _("Offline hints may not lead to a win."),
  );
}
