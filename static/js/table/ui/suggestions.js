// Settings that a player would not think to look for. Each is offered once, when it would help.

import { isFoundation } from "../../cards/position.js";
import { chosen } from "../../lib/dom.js";
import { inThisBrowser } from "../../lib/storage.js";
import { effectOf, safeCards } from "../../rules/moves.js";
import { isQuiet, notify } from "./notices.js";
import { turnOn } from "./options.js";

const isTallPhone = () =>
  matchMedia("(pointer: coarse) and (max-width: 34rem) and (max-aspect-ratio: 3/5)").matches;

const SUGGESTIONS = [
  {
    name: "autoHome",
    text: "Send safe cards home, and finish, automatically? Options can turn it off again.",
    label: "Turn on",
    settings: ["auto_home", "auto_finish"],
    after: 6,
    wouldHelp: (table, [source, target]) =>
      isFoundation(target) && safeCards(table).includes(table.places[source].at(-1)),
  },
  {
    name: "lowStock",
    text: "The stock can sit at the bottom, under your thumb. Options can put it back.",
    label: "Move it",
    settings: ["low_stock"],
    after: 30,
    wouldHelp: (_, [source]) => source === "stock" && isTallPhone(),
  },
];

export function watchForSuggestions(game, say) {
  for (const { name, text, label, settings, after, wouldHelp } of SUGGESTIONS) {
    const key = `offered:${name}`;
    let times = 0;
    game.addEventListener("played", ({ detail: { before, words } }) => {
      const effect = effectOf(before, words[0]);
      if (!effect || !wouldHelp(before, effect)) return;
      times += 1;
      if (times < after || !isQuiet() || !game.playable || inThisBrowser.read(key)) return;
      // With no storage it would be offered in every game. Whoever has it on has found it.
      if (!inThisBrowser.write(key, true) || chosen(name)) return;
      notify(text, { outlastsMoves: true, offer: { label, act: () => turnOn(settings) } });
      say(text);
    });
  }
}
