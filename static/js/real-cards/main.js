// htmx swaps the tally in. This says when it could not, and holds a second key press back.

import "../site/main.js";
import { $ } from "../lib/dom.js";

const pack = $("pack");

pack.addEventListener("htmx:confirm", (event) => {
  if (getComputedStyle(pack.querySelector(".shield")).visibility === "visible")
    event.preventDefault();
});

pack.addEventListener("htmx:afterRequest", ({ detail }) => {
  $("pack-failed").hidden = Boolean(detail.successful);
});
