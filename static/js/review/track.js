// The graph as a scrubber. Its slider takes the keys, and the graph itself takes the pointer.

import { $ } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

const SNAP_PX = 12;

export class Track {
  /** `swings` are [moves made, percentage, by the player], and `stops` draw the pointer to them. */
  constructor(swings, stops, goTo) {
    this.swings = swings;
    this.last = Number($("step").max);
    const track = $("track");
    const scrub = ({ clientX, type }) => {
      const { left, width } = track.getBoundingClientRect();
      const away = (step) => Math.abs(left + (width * step) / this.last - clientX);
      const [stop] = stops.filter((step) => away(step) < SNAP_PX).sort((a, b) => away(a) - away(b));
      goTo(
        (type === "pointerdown" ? stop : null) ??
          Math.round(((clientX - left) / width) * this.last),
      );
    };
    track.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      track.setPointerCapture(event.pointerId);
      scrub(event);
    });
    track.addEventListener("pointermove", (event) => {
      if (track.hasPointerCapture(event.pointerId)) scrub(event);
    });
  }

  chanceAt(step) {
    return this.swings.filter(([at]) => at <= step).at(-1)?.[1];
  }

  show(step) {
    $("cursor").setAttribute("x", `${(100 * step) / (this.last || 1)}%`);
    $("cursor").lastChild.setAttribute("cy", `${100 - (this.chanceAt(step) ?? 50)}%`);
  }

  describe(step) {
    return this.swings.length
      ? _("Your chance: {percent}%.", { percent: this.chanceAt(step) })
      : "";
  }
}
