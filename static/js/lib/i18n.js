// gettext for the page. Django's catalogue script comes first, in any language but English.

/** Fills in {name}. A value may be a list of forms, of which {name}[2] takes the second. */
function fill(text, values = {}) {
  const filled = text.replace(/\{(\w+)\}(?:\[(\d)\])?/g, (_, name, form = 1) => {
    const value = values[name];
    if (Array.isArray(value)) return value[form - 1] ?? value.at(-1);
    return typeof value === "number" ? number(value) : value;
  });
  return text.startsWith("{") && /[.!?]$/.test(text) ? capital(filled) : filled;
}

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** The first use of a locale is slow, and most numbers need none. */
export const number = (value) =>
  value < 1000
    ? `${value}`
    : value.toLocaleString(`${document.documentElement.lang}-u-nu-latn`, { useGrouping: true });

export function signed(value) {
  const size = { number: Math.abs(value) };
  if (!value) return "0";
  return value > 0 ? _("+{number}", size) : _("−{number}", size);
}

export const _ = (text, values) => fill(window.django?.gettext(text) ?? text, values);

export const pgettext = (context, text, values) =>
  fill(window.django?.pgettext(context, text) ?? text, values);

/** The count is also the value {count}. */
export function ngettext(one, many, count, values) {
  const text = window.django?.ngettext(one, many, count) ?? (count === 1 ? one : many);
  return fill(text, { count, ...values });
}

/** Whole sentences, one after another. Any that is empty is left out. */
export const sentences = (...each) => each.filter(Boolean).join(" ").replaceAll("。 ", "。");

/** Asks for a reply in this page's language. */
export const languageHeader = () => ({ "Content-Language": document.documentElement.lang });
