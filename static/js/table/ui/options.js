// The Options dialog: choosing a game, and the settings that are changed from the table.

import { $, aria, chosen } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { saveNow, saveOnChange } from "../../sync/settings.js";

const GAME = ["draw", "variant", "difficulty"];
const [dialog, form] = [$("options"), $("settings")];
/** The offline table has none. */
const choices = GAME.flatMap((name) => [...(form.elements[name] ?? [])]);
const tabs = [...dialog.querySelectorAll(".tabs button")];

/** On a phone the dialog shows "game" or "looks". */
export function showTab(name) {
  dialog.dataset.tab = name;
  for (const tab of tabs) aria(tab, "pressed", tab.value === name);
}

/** As if the player had set these in Options. */
export function setSwitches(names, on) {
  for (const name of names) {
    const field = form.querySelector(`[type=checkbox][name=${name}]`);
    field.checked = on;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

function chosenGame() {
  const [draw, ticked, difficulty] = GAME.map((name) => form.elements[name].value);
  const variant = ticked || "standard";
  if (variant === "vegas") return { draw, variant };
  if (difficulty === "random") return { draw, variant, kind: "random" };
  return { draw, variant, kind: "winnable", grade: difficulty };
}

const isOnTheTable = () =>
  ["winnable", "random"].includes($("main").dataset.kind) &&
  choices.every((each) => each.checked === each.defaultChecked);

function tickThisGame() {
  for (const each of choices) each.checked = each.defaultChecked;
}

export function watchOptions({ board, automatic, tell }) {
  async function switchTo(settings) {
    if (await saveNow(settings)) location.assign("/?chosen");
    else tell(_("The game could not be changed. Check your connection, or reload the page."));
  }

  // Laying the table out again stops its cards in flight, so it waits for a reason.
  const layout = ["leftHanded", "lowStock", "largeFaces", "simple"];
  const refit = whenChanged(layout, () => board.refit());
  const review = whenChanged(["autoHome", "autoFinish"], () => automatic.review());
  const shown = () => {
    refit();
    review();
  };
  saveOnChange(form, { except: GAME, shown });
  for (const tab of tabs) tab.addEventListener("click", () => showTab(tab.value));
  $("play-chosen")?.addEventListener("click", () =>
    isOnTheTable() ? dialog.close() : switchTo(chosenGame()),
  );
  form.addEventListener("change", ({ target }) => {
    if (target.name !== "simple" || !target.checked) return;
    dialog.close();
    // It comes with Easy deals.
    if (choices.length) switchTo({ simple: "true" });
  });
  dialog.addEventListener("close", () => {
    tickThisGame();
    if (form.querySelector(".failed") && $("toast").hidden) tell(_("A setting is not saved yet."));
  });
  addEventListener("pageshow", ({ persisted }) => persisted && dialog.close());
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
