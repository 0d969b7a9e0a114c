// What a daily's table does when the next day begins.

import { $ } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { stayOnThisGame } from "./address.js";
import { countDown } from "./ui/clocks.js";
import { notify } from "./ui/notices.js";

const toToday = () => location.assign("/daily/");

export function watchMidnight(game, say) {
  if (!$("day")) return;
  countDown(Number($("day").dataset.seconds), () => {
    const untouched = game.playable && !game.dealt && !("chosen" in $("main").dataset);
    if (untouched && navigator.onLine) return toToday();
    stayOnThisGame();
    // The streak, and a won game's panel, depend on the date.
    game.catchUp();
    const text = sentences(
      _("A new daily deal is ready."),
      game.playable && _("You can finish this one first."),
    );
    notify(text, { stays: true, offer: { label: _("Today’s deal"), act: toToday } });
    say(text);
  });
}
