// The server takes the player's date from the time zone in a cookie.

import { cookie } from "./cookies.js";
import { $ } from "./dom.js";

const YEAR = 365 * 24 * 60 * 60;
const own = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
/** A page that depends on the date names the zone that it was made for, if it did not know ours. */
const assumed = (cookie("zone") !== own && $("dated")?.dataset.zone) || own;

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
  own === assumed ? 0 : wallClock(own).seconds - wallClock(assumed).seconds;

export function reportZone() {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
  document.cookie = `zone=${encodeURIComponent(own)}; path=/; max-age=${YEAR}; samesite=lax`;
  if (own === assumed || cookie("zone") !== own) return;
  const tellsTheHour = "hours" in $("dated").dataset;
  if (tellsTheHour || wallClock(own).date !== wallClock(assumed).date) location.reload();
}
