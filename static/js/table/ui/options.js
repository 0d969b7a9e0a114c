// Settings that are changed from the table. Its kind and draw are always those of the table itself.

import { $, chosen } from "../../lib/dom.js";
import { saveNow, saveOnChange } from "../../sync/settings.js";

const GAME = ["kind", "draw", "grade"];
/** These say what the table is, and cannot be chosen for the next one. */
const NOT_SETTINGS = "[value=practice], [value=daily]";
const [dialog, form] = [$("options"), $("settings")];
/** The offline table has none. */
const choices = GAME.flatMap((name) => [...(form.elements[name] ?? [])]);

const valuesOf = (fields) => Object.fromEntries(fields.map(({ name, value }) => [name, value]));

/** Of the table that Options shows. It names the kind and draw if the stored ones are others. */
function addressOf(shown, stored) {
  const { kind, draw } = { ...stored, ...shown };
  const isUsual = kind === stored.kind && draw === stored.draw;
  return isUsual ? "/" : `/?${new URLSearchParams({ kind, draw })}`;
}

/** As if the player had switched these on in Options. */
export function turnOn(names) {
  for (const name of names) {
    const field = form.querySelector(`[type=checkbox][name=${name}]`);
    field.checked = true;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

export function watchOptions({ board, automatic, tell }) {
  let switching = false;

  async function switchGame() {
    const checked = choices.filter((each) => each.checked && !each.matches(NOT_SETTINGS));
    const changed = checked.filter((each) => !each.defaultChecked);
    if (switching || !changed.length) return;
    switching = true;
    const stored = await saveNow(valuesOf(changed));
    if (stored) location.assign(addressOf(valuesOf(checked), stored));
    else {
      backToThisGame();
      tell("The game could not be switched. Check your connection, or reload the page.");
    }
  }

  function backToThisGame() {
    switching = false;
    for (const each of choices) each.checked = each.defaultChecked;
  }

  // Laying the table out again stops its cards in flight, so it waits for a reason.
  const refit = whenChanged(["leftHanded", "lowStock", "largeFaces"], () => board.refit());
  const review = whenChanged(["autoHome", "autoFinish"], () => automatic.review());
  const shown = () => {
    refit();
    review();
  };
  saveOnChange(form, { except: GAME, shown });
  form.addEventListener("change", ({ target }) => {
    // Arrow keys change a choice as they pass over it, so a keyboard switches on closing.
    if (choices.includes(target) && !target.matches(":focus-visible")) switchGame();
  });
  dialog.addEventListener("close", () => {
    switchGame();
    const warning = form.querySelector(".failed");
    if (warning && $("toast").hidden) tell("A setting could not be saved just now.");
  });
  addEventListener("pageshow", ({ persisted }) => persisted && backToThisGame());
}

/** A function that acts if one of these settings has changed since it was last called. */
function whenChanged(names, act) {
  const now = () => names.map(chosen).join();
  let last = now();
  return () => {
    if (last !== now()) act();
    last = now();
  };
}
