// Settings that a player would not think to look for. Each is offered once, when it would help.

import { isFoundation } from "../../cards/position.js";
import { chosen } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { inThisBrowser } from "../../lib/storage.js";
import { effectOf, safeCards } from "../../rules/moves.js";
import { isQuiet, notify } from "./notices.js";
import { setSwitches } from "./options.js";

const isTallPhone = () =>
  matchMedia("(pointer: coarse) and (max-width: 34rem) and (max-aspect-ratio: 3/5)").matches;

const SUGGESTIONS = [
  {
    name: "autoHome",
    text: _(
      "Shall we move cards to the foundations for you when it is safe, and finish your games?",
    ),
    label: _("Yes, please"),
    settings: ["auto_home", "auto_finish"],
    after: 6,
    wouldHelp: (table, [source, target]) =>
      isFoundation(target) && safeCards(table).includes(table.places[source].at(-1)),
  },
  {
    name: "lowStock",
    text: _("Do you want the stock at the bottom, near your thumb?"),
    label: _("Yes, please"),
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
      if (times < after || !isQuiet() || !game.playable || chosen("simple")) return;
      if (inThisBrowser.read(key)) return;
      // With no storage it would be offered in every game. Whoever has it on has found it.
      if (!inThisBrowser.write(key, true) || chosen(name)) return;
      notify(text, {
        outlastsMoves: true,
        offer: { label, act: () => setSwitches(settings, true) },
      });
      say(text);
    });
  }
}
