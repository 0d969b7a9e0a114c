import { focusTable } from "./table/focus.js";

export const $ = (id) => document.getElementById(id);

/** Set an aria- attribute, or with null remove it. Firefox has no properties for them before 119. */
export function aria(element, name, value) {
  if (value === null) element.removeAttribute(`aria-${name}`);
  else element.setAttribute(`aria-${name}`, value);
}

/** Whether a setting is switched on. */
export const chosen = (name) => document.documentElement.dataset[name] === "true";

export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

/** Show or hide part of the table's page. If it had the focus, that goes back to the cards. */
export function reveal(element, shown) {
  if (!shown && element.contains(document.activeElement)) focusTable();
  if (element.hidden === shown) element.hidden = !shown;
}
