// Turns a tap or a drop on the board into a move.

import { isPile, PILES, placeOf, top } from "../cards/position.js";
import { cardName, placeName } from "../cards/words.js";
import { _ } from "../lib/i18n.js";
import { bestTarget, fits, movable, runFrom, wordFor } from "../rules/moves.js";
import { isQuiet, notify } from "./ui/notices.js";

const NO_PASS = _("There are no passes left, so the waste cannot be turned over.");
/** How long a tap waits for the face of a card that is still turning. */
const PATIENCE_MS = 1200;

export class Taps {
  #taps = [];
  #giveUp = 0;

  /** `refuse` gets the cards to shake and the reason. */
  constructor(game, hints, refuse) {
    Object.assign(this, { game, hints, refuse });
    game.addEventListener("answered", ({ detail }) => {
      if (detail.refused || detail.changed) this.forget();
      queueMicrotask(() => this.#playTaps());
    });
  }

  /** With no card, the tap is on an empty place. */
  tap({ place, id }) {
    // Behind waiting taps, "the top of the waste" may be another card by the time it plays.
    const onTop = place === "waste" && id === top(this.game.table, place);
    this.#taps.push({ place, id, onTop });
    this.#playTaps();
  }

  forget() {
    this.#taps = [];
  }

  #playTaps(patient = true) {
    clearTimeout(this.#giveUp);
    while (this.#taps.length) {
      const { place, id, onTop } = this.#taps[0];
      const card = onTop ? top(this.game.table, place) : id;
      if (patient && this.#needsFace(place, card) && !this.game.backend.troubled) {
        this.#giveUp = setTimeout(() => this.#playTaps(false), PATIENCE_MS);
        return;
      }
      this.#taps.shift();
      if (this.game.playable && !this.game.covered) this.#play(place, card);
    }
  }

  #needsFace(place, id) {
    const { table } = this.game;
    if (place === "stock" || id === undefined || !runFrom(table, id).length) return false;
    if (this.hints.moveFor(id)) return false;
    const turning = (card) => card !== undefined && !table.faces[card];
    return turning(id) || (!bestTarget(table, id) && PILES.some((p) => turning(top(table, p))));
  }

  #play(place, id) {
    const { table } = this.game;
    if (place === "stock") {
      if (this.game.play("draw")) return;
      if (!table.places.waste.length) this.refuse([], _("The stock and the waste are both empty."));
      else {
        // Unlike the other refusals, it cannot be seen from the cards.
        this.refuse([], NO_PASS);
        if (isQuiet()) notify(NO_PASS);
      }
    } else if (id !== undefined) {
      const source = placeOf(table, id);
      // It has gone home by itself since it was pressed.
      if (source !== place) return;
      const target = bestTarget(table, id);
      const word = this.hints.moveFor(id) ?? (target && wordFor(table, id, target));
      if (word) this.game.play(word);
      else if (!table.faces[id] && movable(table, source).includes(id)) {
        this.refuse([id], _("That card is still turning up."));
      } else if (movable(table, source).includes(id)) {
        this.refuse(
          runFrom(table, id),
          _("{card} has nowhere to go.", { card: cardName(table, id) }),
        );
      } else if (!isPile(source)) this.refuse([id], _("You can play only the top card."));
    }
  }

  /** Put a card on a place of the player's choosing. */
  drop(id, target) {
    const { table } = this.game;
    this.forget();
    if (target && fits(table, id, target)) return this.game.play(wordFor(table, id, target));
    const names = { card: cardName(table, id), place: target && placeName(target) };
    this.refuse(
      [],
      target ? _("{card} does not fit on {place}.", names) : _("{card} does not fit there.", names),
    );
    return false;
  }
}
