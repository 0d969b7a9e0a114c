// The win: the wreath, and the dialog with the server's account of it.

import { wreath } from "./flourish.js";
import { sounds } from "./sound.js";
import { calm } from "./view.js";

const DIALOG_AFTER_MS = 700;

export class Ending {
  #dialog = document.getElementById("won");
  #endWreath = null;
  #shown = "";
  begun = false;

  constructor(view) {
    this.view = view;
    view.felt.addEventListener("refit", () => this.#endWreath && this.#weave(false));
    this.#dialog.addEventListener("close", () => {
      document.getElementById("result").hidden = false;
    });
  }

  /** `wait` is how long the last cards still need to get home. */
  begin(panel, wait) {
    this.begun = true;
    this.update(panel);
    setTimeout(() => {
      if (wait) sounds.win();
      this.#weave(wait > 0);
      setTimeout(() => this.open(), wait && !calm() ? DIALOG_AFTER_MS : 0);
    }, wait);
  }

  /** A daily's panel changes with the date. */
  update(panel) {
    if (panel.innerHTML !== this.#shown) {
      this.#shown = panel.innerHTML;
      document.getElementById("won-body").replaceChildren(...panel.children);
      window.htmx.process(this.#dialog);
    }
    panel.remove();
  }

  #weave(moving) {
    this.#endWreath?.();
    this.#endWreath = wreath(this.view, moving);
  }

  open() {
    for (const other of document.querySelectorAll("dialog[open]")) other.close();
    this.#dialog.showModal();
    document.getElementById("result").hidden = true;
  }
}
