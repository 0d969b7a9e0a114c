// Which shortcut a key press means, on any keyboard layout.

const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;
/** Hebrew has an apostrophe where W would be, and an input method may hide the letter. */
const hidesLetter = ({ key, code }) =>
  OTHER_SCRIPT.test(key) || key === "Process" || (code === "KeyW" && "'׳".includes(key));

/**
 * The key's name in lower case, and whether Ctrl or ⌘ is held. A Latin letter is itself wherever it
 * lies. Other scripts, and the row of digits, go by what an American keyboard has in that place.
 */
export function shortcutOf(event) {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  const typed = key === "؟" ? "?" : key.toLowerCase();
  // AltGr only chooses a character. Windows reports it as Ctrl and Alt.
  if (event.getModifierState("AltGraph") || (ctrlKey && altKey)) {
    return { key: typed === "?" ? typed : "", chord: false };
  }
  if (altKey) return { key: "", chord: false };
  const byPlace = /^Digit/.test(code)
    ? !shiftKey && !/^[a-z\d?]$/.test(typed)
    : /^Key/.test(code) && hidesLetter(event);
  return { key: byPlace ? code.at(-1).toLowerCase() : typed, chord: ctrlKey || metaKey };
}
