// What every page does.

import "../sync/offline-device.js";
import "../sync/settings.js";
import { cookie } from "../lib/cookies.js";
import { $ } from "../lib/dom.js";
import { canVibrate } from "../lib/haptics.js";
import { languageHeader } from "../lib/i18n.js";
import { reportZone } from "../lib/zone.js";
import { share } from "./share.js";
import { sendUnsentMoves } from "./unsent-moves.js";

reportZone();
// A table sees to this itself.
if (!$("outbox")) sendUnsentMoves();
document.documentElement.toggleAttribute("data-vibrates", canVibrate());

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-share]");
  if (button) {
    event.preventDefault();
    share(button);
  }
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, languageHeader());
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

// Signing in in another tab renews the token. An account form is refused, as it may be another's.
function renewToken({ target: form }) {
  const field = form.elements.csrfmiddlewaretoken;
  const isOfAccount = location.pathname.startsWith("/accounts/");
  if (field && !isOfAccount) field.value = cookie("csrftoken") || field.value;
}
document.addEventListener("submit", renewToken, { capture: true });
