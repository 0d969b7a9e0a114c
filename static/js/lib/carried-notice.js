// A notice that one page leaves for the next table to show.

import { inThisTab } from "./storage.js";

export const carry = (text, { toGuests = false } = {}) =>
  inThisTab.write("carried", { text, toGuests });

export function takeCarried() {
  const carried = inThisTab.read("carried");
  inThisTab.write("carried", null);
  return carried;
}
