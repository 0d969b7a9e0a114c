// What the buttons and their keys do.

import { $, aria } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { toRedo, toUndo } from "../rules/history.js";
import { offlineOffer } from "./offline-offer.js";
import { dismiss, notify } from "./ui/notices.js";
import { showTab } from "./ui/options.js";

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

export function makeCommands({ game, taps, winDialog, pause, automatic, stuck, say }) {
  const { backend } = game;

  function ask(request, values) {
    taps.forget();
    const text = _("That needs the network. We will do it when the network is back.");
    if (backend.troubled) notify(text, { offer: offlineOffer(game) });
    backend.ask(request, values);
  }

  function play(word, refusal, times = 1) {
    taps.forget();
    if (!game.playable || game.covered) return;
    if (!times || !game.play(...Array(times).fill(word))) say(refusal);
  }

  return {
    undo: () => play("undo", _("There is nothing to undo."), toUndo(game.state)),
    redo: () => play("redo", _("There is nothing to redo."), toRedo(game.state)),
    pause: () => pause.toggle(),
    sweep() {
      taps.forget();
      if (game.playable && !automatic.sweep()) say(_("No card can safely go to a foundation."));
    },
    goBack: () => stuck.goBack(),
    dismiss: () => ($("toast").hidden ? stuck.close() : dismiss()),
    async restart() {
      const precious = game.playable && !game.covered && game.moves >= MOVES_WORTH_ASKING;
      if (precious && !(await confirmed($("start-over")))) return;
      play("restart", _("The cards are already as they were dealt."));
    },
    finish: () => ($("finish").hidden ? say(_("Finish is not ready yet.")) : play("finish")),
    hint() {
      if (!game.playable || game.covered || $("hint").getAttribute("aria-busy")) return;
      aria($("hint"), "busy", "true");
      ask("hint", { pay: "shown" });
      setTimeout(() => {
        const waits = $("hint").getAttribute("aria-busy") && !backend.troubled;
        if (waits) notify(_("We are still looking for a hint. If you play on, it costs nothing."));
      }, SLOW_HINT_MS);
    },
    async newDeal() {
      const leaves = game.playable && $("main").dataset.kind !== "daily";
      if (!leaves || (await confirmed($("leave")))) ask("new-deal");
    },
    cashIn: () => ask("new-deal"),
    async giveUp() {
      if (await confirmed($("give-up"))) ask("new-deal", { next: "review" });
    },
    result: () => winDialog.open(),
    options: () => $("options").showModal(),
    chooseGame() {
      showTab("game");
      $("options").showModal();
    },
    more: () => $("more").showModal(),
    keys: () => $("keys").showModal(),
  };
}
