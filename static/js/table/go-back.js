// Going back to where a lost deal could still be won.

import { moveInPast, spoken } from "../cards/words.js";
import { _, ngettext, sentences } from "../lib/i18n.js";
import { notify } from "./ui/notices.js";

export const goBackLabel = (count) =>
  ngettext("Go back {count} move", "Go back {count} moves", count);

/** Take the moves back, and point out the one that was made there. */
export function goBack({ game, board, say }, count) {
  if (!game.play(...Array(count).fill("undo"))) return;
  const { table, steps, place } = game.state;
  const { effect } = steps[place];
  const text = sentences(
    _("You can win from here."),
    moveInPast(table, effect),
    _("Try another move this time."),
  );
  board.doubt(effect);
  notify(text, { stays: true, namesCards: true });
  say(spoken(text));
}
