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

/** Show or hide part of the table's page. The focus is never lost with it. */
export function reveal(element, shown) {
  if (!shown && element.contains(document.activeElement)) $("undo").focus();
  if (element.hidden === shown) element.hidden = !shown;
}
