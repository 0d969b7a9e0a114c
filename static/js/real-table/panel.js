// The words and buttons beside the table, for each stage of the game.

import { writeWithCards } from "../board/named-cards.js";
import { $, aria } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { asText } from "./entry.js";

const START = {
  title: _("A coach for your real cards"),
  words: _("Tell us the cards that you can see. We say if you are stuck, and what to play next."),
};
const CHECK = {
  title: _("Is this your table?"),
  words: _("To correct a pile, a foundation or the stock, tap it."),
};
const MISSING = _(
  "If you cannot choose your card, it is already on this table. Correct the table.",
);

/** Its `stages` choose what shows: an element lists those that it belongs to in data-stages. */
function contents({ mode, advice, counted }, question) {
  if (question) {
    const { title, help = mode === "play" && MISSING } = question;
    return { stages: ["question", mode === "play" ? "playing" : "entering"], title, detail: help };
  }
  if (mode === "start" || mode === "check")
    return { stages: [mode], ...(mode === "start" ? START : CHECK) };
  if (mode === "ending") return { stages: [mode], title: _("Did you win?") };
  if (mode === "counted")
    return { stages: [mode], title: _("The game is counted"), words: counted };
  if (!advice) return { stages: ["thinking"], title: _("The coach is thinking…") };
  const [step] = advice.steps;
  return {
    stages: [step ? "step" : advice.answer],
    title: advice.headline,
    words: step?.text,
    outlook: advice.outlook,
    detail: sentences(advice.aside, advice.notice),
  };
}

/** Gives the words for a screen reader. */
export function showPanel(state, question, canGoBack) {
  const { stages, title, words, detail, outlook } = contents(state, question);
  const hadFocus =
    $("verdict").contains(document.activeElement) || document.activeElement === document.body;
  $("main").dataset.stage = stages[0];
  for (const each of document.querySelectorAll("[data-stages]")) {
    each.hidden = !each.dataset.stages.split(" ").some((stage) => stages.includes(stage));
  }
  for (const [id, text] of Object.entries({ "verdict-title": title, words, detail, outlook })) {
    writeWithCards($(id), text || "");
    $(id).hidden = !text;
  }
  aria($("step-back"), "disabled", !canGoBack || null);
  $("step-back").hidden = stages[0] === "start" && !canGoBack;
  const { draw, passes } = $("rules").elements;
  [draw.value, passes.value] = [state.table.draw, state.table.passesLeft ?? ""];
  if (stages[0] === "check" && $("text-fault").hidden) $("text").value = asText(state.table);
  const isOnButton =
    document.activeElement.offsetParent && document.activeElement !== $("verdict-title");
  if (hadFocus && !isOnButton) {
    (stages[0] === "step" ? $("done") : $("verdict-title")).focus({ preventScroll: true });
  }
  return sentences(title, words, outlook, detail);
}

export function showFault({ error, canRetry } = {}) {
  $("fault").hidden = !error;
  $("again").hidden = !canRetry;
  writeWithCards($("fault").firstChild, error ?? "");
}
