// What every page does.

import "./offline/device.js";
import "./settings.js";
import { share } from "./share.js";
import { canVibrate } from "./table/haptics.js";
import { reportZone } from "./zone.js";

reportZone();
document.documentElement.toggleAttribute("data-vibrates", canVibrate());

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-share]");
  if (button) {
    event.preventDefault();
    share(button);
  }
});

// Links that change part of a page by htmx. If that fails, they are followed as plain links.
for (const name of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(name, ({ detail }) => {
    if (detail.requestConfig?.boosted) location.assign(detail.requestConfig.elt.href);
  });
}

// What closedby="any" does, for the browsers that do not know it.
if (!("closedBy" in document.createElement("dialog"))) {
  document.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    if (!target.matches('dialog[closedby="any"]')) return;
    const box = target.getBoundingClientRect();
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
  });
}
