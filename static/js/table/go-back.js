// Going back to where a lost deal could still be won.

import { asText, moveInPast, spoken } from "../cards/words.js";
import { notify } from "./ui/notices.js";

export const goBackLabel = (count) => `Go back ${count} move${count > 1 ? "s" : ""}`;

/** Take the moves back, and point out the one that was made there. */
export function goBack({ game, board, say }, count) {
  if (!game.play(...Array(count).fill("undo"))) return;
  const { table, steps, place } = game.state;
  const { effect } = steps[place];
  const text = `From here it can be won. Last time you ${moveInPast(table, effect)}, so look for another move.`;
  board.doubt(effect);
  notify(asText(text), { stays: true, namesCards: true });
  say(spoken(text));
}
