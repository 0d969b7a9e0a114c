// The win: a show, and the dialog with the server's account of it.

import { fireworks, stillWreath, wreath } from "../../board/animations.js";
import { cascade } from "../../board/cascade.js";
import { ignoreSecondPress } from "../../board/focus.js";
import { reducedMotion } from "../../board/view.js";
import { $ } from "../../lib/dom.js";
import { haptics } from "../../lib/haptics.js";
import { inThisBrowser } from "../../lib/storage.js";
import { sounds } from "./sound.js";

const DIALOG_AFTER_MS = 3000;
const SECOND_TAP_MS = 500;
const SHOWS = { cascade, fireworks, wreath };
/** They take turns, and the one that everyone expects comes most often. */
const ORDER_OF_SHOWS = ["cascade", "fireworks", "cascade", "wreath"];

function nextShow() {
  const seen = Number(inThisBrowser.read("shows")) || 0;
  const turn = inThisBrowser.write("shows", seen + 1) ? seen : Date.now();
  return ORDER_OF_SHOWS[turn % ORDER_OF_SHOWS.length];
}

export class WinDialog {
  #dialog = $("won");
  #endShow = null;
  #opening = 0;
  #shown = "";
  begun = false;

  constructor(board) {
    this.board = board;
    board.felt.addEventListener("refit", () => this.#endShow && this.#stage());
    this.#dialog.addEventListener("close", () => {
      $("result").hidden = false;
    });
    for (const each of [board.felt, this.#dialog]) {
      each.addEventListener("pointerup", ({ target }) => {
        if (each !== board.felt && target !== each) return;
        if (this.#opening) this.#ignoreSecondTap();
        this.#skip();
      });
    }
    document.addEventListener("keydown", (event) => {
      if (!this.#opening || event.repeat || !["Enter", " ", "Escape"].includes(event.key)) return;
      event.preventDefault();
      this.#skip();
    });
  }

  /** `wait` is how long the last cards still need to get home. */
  begin(panel, wait) {
    this.begun = true;
    this.update(panel);
    setTimeout(() => {
      if (wait) {
        sounds.win();
        haptics.win();
      }
      const moving = wait > 0 && !reducedMotion();
      this.#stage(moving ? nextShow() : null);
      this.#opening = setTimeout(() => this.open(), moving ? DIALOG_AFTER_MS : 0);
    }, wait);
  }

  /** A daily's panel changes with the date. */
  update(panel) {
    if (panel.innerHTML !== this.#shown) {
      this.#shown = panel.innerHTML;
      $("won-body").replaceChildren(...panel.children);
      window.htmx.process(this.#dialog);
    }
    panel.remove();
  }

  /** With no show named, the cards lie still in a wreath. */
  #stage(show = null) {
    this.#endShow?.();
    this.board.felt.dataset.show = show ?? "still";
    this.#endShow = show ? SHOWS[show](this.board, () => this.#skip()) : stillWreath(this.board);
  }

  /** A button of the dialog is about to appear under the finger. */
  #ignoreSecondTap() {
    this.#dialog.classList.add("opening");
    setTimeout(() => this.#dialog.classList.remove("opening"), SECOND_TAP_MS);
  }

  #skip() {
    if (!this.#endShow || this.board.felt.dataset.show === "still") return;
    this.#stage();
    if (this.#opening) this.open();
  }

  open() {
    clearTimeout(this.#opening);
    this.#opening = 0;
    for (const other of document.querySelectorAll("dialog[open]")) other.close();
    this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
    ignoreSecondPress();
    $("result").hidden = true;
  }
}
