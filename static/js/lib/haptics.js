// Light taps from a phone that can give them.

import { chosen } from "./dom.js";

/** Firefox for Android has `vibrate`, and reports success, but never vibrates. */
const isFirefox = /\bFirefox\//.test(navigator.userAgent);

export const canVibrate = () =>
  "vibrate" in navigator && !isFirefox && matchMedia("(pointer: coarse)").matches;

function buzz(pattern) {
  // Browsers refuse, and complain, until the page has been touched.
  const touched = navigator.userActivation?.hasBeenActive ?? true;
  if (chosen("haptics") && canVibrate() && touched) navigator.vibrate(pattern);
}

export const haptics = {
  place: () => buzz(6),
  home: () => buzz(10),
  refuse: () => buzz([12, 50, 12]),
  win: () => buzz([20, 70, 20, 70, 45]),
};
