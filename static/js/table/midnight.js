// What a daily's table does when the next day begins.

import { $ } from "../lib/dom.js";
import { stayOnThisGame } from "./address.js";
import { countDown } from "./ui/clocks.js";
import { notify } from "./ui/notices.js";

const toToday = () => location.assign("/daily/");

export function watchMidnight(game, say) {
  if (!$("countdown")) return;
  countDown($("countdown"), () => {
    const untouched = game.playable && !game.dealt && !("chosen" in $("main").dataset);
    if (untouched && navigator.onLine) return toToday();
    stayOnThisGame();
    // The streak, and a won game's panel, depend on the date.
    game.catchUp();
    const text = `A new daily is ready.${game.playable ? " You can finish this one first." : ""}`;
    notify(text, { stays: true, offer: { label: "Today’s deal", act: toToday } });
    say(text);
  });
}
