// The simple table's fourth button: help with the home screen, and the way out.

import { $ } from "../../lib/dom.js";
import { setSwitches } from "./options.js";

const isApple = CSS.supports("-webkit-touch-callout", "none");

export function watchSimpleTable() {
  const help = $("more").querySelector(`[data-device="${isApple ? "apple" : "other"}"]`);
  help.hidden = false;
  $("home-screen").hidden = matchMedia("(display-mode: standalone)").matches;
  // Some browsers can do it at one press.
  addEventListener("beforeinstallprompt", (offer) => {
    [$("install").hidden, help.hidden] = [false, true];
    $("install").onclick = () => {
      [$("install").hidden, help.hidden] = [true, false];
      offer.prompt();
    };
  });
  $("leave-simple").addEventListener("click", () => {
    $("more").close();
    setSwitches(["simple"], false);
  });
}
