export const $ = (id) => document.getElementById(id);

/** Set an aria- attribute, or with null remove it. Firefox has no properties for them before 119. */
export function aria(element, name, value) {
  if (value === null) element.removeAttribute(`aria-${name}`);
  else element.setAttribute(`aria-${name}`, value);
}

/** Whether a setting is switched on. */
export const chosen = (name) => document.documentElement.dataset[name] === "true";

export const showsScore = () => chosen("showScore") && !chosen("simple");

export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}
