// The server takes the player's date from the time zone in a cookie.

import { cookie, setCookie } from "./cookies.js";
import { $ } from "./dom.js";

const YEAR = 365 * 24 * 60 * 60;
let zone = "";
/** Asked for late, because the first use of Intl is slow. */
function own() {
  zone ||= Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  return zone;
}
const told = cookie("solitaire_zone");
/** A page that depends on the date names the zone that it was made for, if it did not know ours. */
const assumed = () => (told !== own() && $("dated")?.dataset.zone) || own();

function wallClock(timeZone) {
  try {
    const [date, time] = new Date().toLocaleString("sv", { timeZone }).split(" ");
    return { date, seconds: time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0) };
  } catch {
    return wallClock("UTC");
  }
}

/** How far this device's day is ahead of the one that the page was made for. */
export const secondsAhead = () =>
  own() === assumed() ? 0 : wallClock(own()).seconds - wallClock(assumed()).seconds;

/** With a zone on record, only a page that depends on the date needs this before it shows. */
export function reportZone() {
  if (told && !$("dated")) requestAnimationFrame(() => setTimeout(report));
  else report();
}

function report() {
  setCookie("solitaire_zone", own(), YEAR);
  if (own() === assumed() || cookie("solitaire_zone") !== own()) return;
  const tellsTheHour = "hours" in $("dated").dataset;
  if (tellsTheHour || wallClock(own()).date !== wallClock(assumed()).date) location.reload();
}
