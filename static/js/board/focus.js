// Moving the keyboard's focus, so that a key pressed twice or held does not also act on what comes next.

const ACTING_KEYS = ["Enter", " ", "Escape"];
const SECOND_PRESS_MS = 800;

let last = { key: "", at: 0 };
let focusMoved = false;

/** Call when the page moves the focus. The key that was just pressed then does nothing more. */
export function ignoreSecondPress() {
  focusMoved = true;
}

/** Stops held keys and second presses before any other listener hears them. */
export function watchRepeatedKeys() {
  function check(event) {
    const { key, repeat, timeStamp } = event;
    focusMoved &&= key === last.key && timeStamp - last.at < SECOND_PRESS_MS;
    last = { key, at: timeStamp };
    // A held Space scrolls a dialog, and presses no button until it is let go.
    const isHeld = repeat && key !== " ";
    if (!ACTING_KEYS.includes(key) || !(isHeld || focusMoved)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("keydown", check, { capture: true });
}

/** Focus the card or place where the cursor was, or Resume while the cards are covered. */
function focusTable() {
  ignoreSecondPress();
  const target = document.querySelector("main[data-paused]") ? "#resume" : '#felt [tabindex="0"]';
  document.querySelector(target)?.focus({ preventScroll: true });
}

/** Show or hide part of the table's page. If it had the focus, that goes back to the cards. */
export function reveal(element, shown) {
  if (!shown && element.contains(document.activeElement)) focusTable();
  if (element.hidden === shown) element.hidden = !shown;
}
