import { notify } from "./notices.js";
import { effectOf } from "./rules.js";
import { describeMove } from "./words.js";

/** Mark and explain the hint that came with the last reply. */
export function showHint(game, view, say) {
  const { hintMove, hintReason, hintUndo, hintVerdict } = game.facts;
  const effect = hintMove ? effectOf(game.table, hintMove) : null;
  const undos = Number(hintUndo ?? 0);
  const offer = undos > 0 && {
    label: `Go back ${undos} move${undos > 1 ? "s" : ""}`,
    act: () => game.play(...Array(undos).fill("undo")),
  };
  view.suggest(effect);
  notify(hintReason, { stays: true, offer, avoid: view.felt.querySelectorAll(".hinted, .wanted") });
  const move = hintMove !== "draw" && effect && describeMove(game.table, effect);
  say(["Hint:", move, hintReason].filter(Boolean).join(" "));
  // Only now is it paid for. The word waits with the moves, so a dropout cannot lose it.
  if (hintVerdict === "winnable") game.outbox.add(["shown"]);
}
