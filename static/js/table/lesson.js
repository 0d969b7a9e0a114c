// A newcomer's first moves, guided on the real table, and the one offer of that.

import { isSameMove } from "../cards/position.js";
import { $, chosen } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { inThisBrowser } from "../lib/storage.js";
import { standing } from "../rules/history.js";
import { effectOf } from "../rules/moves.js";
import { stayOnThisGame } from "./address.js";
import { isQuiet, notify } from "./ui/notices.js";

const OFFERED = "offered:lesson";
const { lesson, lessonUrl } = $("main").dataset;

/** The notice goes with the first move. With no storage it could not be offered only once. */
function offerLesson(game) {
  const isFree = isQuiet() && !game.dealt && !chosen("simple");
  if (!isFree || inThisBrowser.read(OFFERED) || !inThisBrowser.write(OFFERED, true)) return;
  const offer = { label: _("Show me how"), act: () => location.assign(lessonUrl) };
  notify(_("New to solitaire?"), { stays: true, offer });
}

/** Each step is a move, its words and its effect. */
function teach(game, { hints, tell }, steps) {
  let isOver = false;

  function guide() {
    if (isOver || game.covered || !game.playable) return;
    const made = standing(game.state);
    const strayed = made.findIndex((effect, at) => !isSameMove(effect, steps[at]?.[2]));
    if (strayed >= 0 && strayed === made.length - 1) {
      const offer = { label: _("Undo"), act: () => game.play("undo") };
      tell(_("The lesson has a different move here."), { stays: true, offer });
    } else if (strayed >= 0) {
      const offer = { label: _("Restart"), act: () => game.play("restart") };
      tell(_("The lesson starts at the first move of this deal."), { stays: true, offer });
    } else if (made.length < steps.length) {
      // It has no effect until the card's face has come.
      if (effectOf(game.table, steps[made.length][0])) hints.lead([steps[made.length]]);
    } else {
      isOver = true;
      stayOnThisGame();
      const text = _(
        "Well done! One more rule: when one of the seven piles is empty, only a king can go there. If you are stuck, tap Hint.",
      );
      tell(text, {
        stays: true,
        offer: { label: _("Start a game"), act: () => location.assign("/") },
      });
    }
  }

  inThisBrowser.write(OFFERED, true);
  game.addEventListener("played", guide);
  game.addEventListener("answered", () => isQuiet() && guide());
  game.addEventListener("covered", guide);
  guide();
}

export function watchLesson(game, table) {
  if (lesson) teach(game, table, JSON.parse(lesson));
  else if (lessonUrl) offerLesson(game);
}
