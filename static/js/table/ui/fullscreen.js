// Full screen. A browser ends it with each new page, so the next table asks again at its first tap.

import { _ } from "../../lib/i18n.js";
import { inThisTab } from "../../lib/storage.js";

const KEY = "fullscreen";
const enter = () => document.documentElement.requestFullscreen().catch(() => {});

export function watchFullscreen(button) {
  if (!document.fullscreenEnabled) return;
  let leaving = false;
  button.parentElement.hidden = false;
  button.addEventListener("click", () => {
    button.closest("dialog").close();
    if (document.fullscreenElement) document.exitFullscreen();
    else enter();
  });
  const noteLeaving = () => {
    leaving = true;
  };
  document.addEventListener("fullscreenchange", () => {
    const on = Boolean(document.fullscreenElement);
    button.textContent = on ? _("Leave full screen") : _("Full screen");
    (on ? addEventListener : removeEventListener)("beforeunload", noteLeaving);
    if (!leaving) inThisTab.write(KEY, on || null);
  });
  if (inThisTab.read(KEY)) document.addEventListener("pointerup", enter, { once: true });
}
