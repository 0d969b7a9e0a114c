// Requests to the server. Each resolves to { status, report }, and the status is 0 if no answer came.

import { readCards } from "../cards/position.js";
import { cookie, csrfHeader } from "../lib/cookies.js";

const ASIDE_TIMEOUT_MS = 8000;

/** What the server's #table element says, or null if there is none. */
export const readReport = (element) =>
  element && {
    facts: { ...element.dataset },
    cards: readCards(element),
    wonPanel: element.querySelector("#won-panel"),
  };

/** One htmx request at a time, from an element that is never swapped. */
export function connect(htmx, source) {
  let reply = null;

  // Refusals carry the true table too.
  htmx.config.responseHandling = [
    { code: "200|400|409|422", swap: true },
    { code: ".*", swap: false },
  ];

  htmx.defineExtension("table", {
    // The cards are updated in place from the partial, so motion, drags and focus survive.
    handleSwap(style, _target, fragment) {
      if (style !== "table") return false;
      reply.report = readReport(fragment.querySelector("#table"));
      return [];
    },
  });

  source.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    reply.status = detail.xhr.status;
    reply.leaving = detail.xhr.getResponseHeader("HX-Redirect") !== null;
  });

  return {
    async request(method, url, values, timeout) {
      reply = { status: 0, report: null, leaving: false };
      htmx.config.timeout = timeout;
      const options = { source, target: source, swap: "table", values, headers: csrfHeader() };
      await htmx.ajax(method, url, options).catch(() => {});
      return reply;
    },
    abort: () => htmx.trigger(source, "htmx:abort"),
  };
}

/** A post from a page that is about to go. Firefox has `keepalive` only from version 133. */
export function postOnLeaving(url, values) {
  const fields = { ...values, csrfmiddlewaretoken: cookie("csrftoken") };
  if ("keepalive" in Request.prototype) postAside(url, values);
  else navigator.sendBeacon(url, new URLSearchParams(fields));
}

/** A post beside the table's own, which outlives the page. */
export async function postAside(url, values) {
  const options = { method: "POST", headers: csrfHeader(), body: new URLSearchParams(values) };
  try {
    const signal = AbortSignal.timeout(ASIDE_TIMEOUT_MS);
    const answer = await fetch(url, { ...options, keepalive: true, signal });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    return { status: answer.status, report: readReport(page.querySelector("#table")) };
  } catch {
    return { status: 0, report: null };
  }
}
