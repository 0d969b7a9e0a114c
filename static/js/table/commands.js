// What the buttons and their keys do.

import { $, aria } from "../dom.js";
import { notify } from "./notices.js";

/** With fewer moves than this to lose, Restart does not ask. */
const MOVES_WORTH_ASKING = 20;
const SLOW_HINT_MS = 2000;

function confirmed(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export function makeCommands({ game, hand, ending, say }) {
  const { outbox } = game;

  function ask(errand, values) {
    hand.forget();
    if (outbox.troubled) notify("That needs the connection. It will follow once that is back.");
    outbox.ask(errand, values);
  }

  function play(word, refusal) {
    hand.forget();
    if (!game.play(word) && game.playable) say(refusal);
  }

  return {
    undo: () => play("undo", "There is nothing to undo."),
    async restart() {
      const precious = game.playable && game.history.length >= MOVES_WORTH_ASKING;
      if (precious && $("stuck").hidden && !(await confirmed($("start-over")))) return;
      play("restart", "The cards are already as they were dealt.");
    },
    finish: () => ($("finish").hidden ? say("Finish is not ready yet.") : play("finish")),
    hint() {
      if (!game.playable || $("hint").getAttribute("aria-busy")) return;
      aria($("hint"), "busy", "true");
      ask("hint", { pay: "shown" });
      setTimeout(() => {
        const waits = $("hint").getAttribute("aria-busy") && !outbox.troubled;
        if (waits) notify("Still waiting for the solver. Play on, and this hint costs nothing.");
      }, SLOW_HINT_MS);
    },
    async newDeal() {
      const leaves = game.playable && $("main").dataset.kind !== "daily";
      if (!leaves || (await confirmed($("leave")))) ask("new-deal");
    },
    async giveUp() {
      if (await confirmed($("give-up"))) ask("new-deal", { next: "review" });
    },
    result: () => ending.open(),
    options: () => $("options").showModal(),
    keys: () => $("keys").showModal(),
  };
}
