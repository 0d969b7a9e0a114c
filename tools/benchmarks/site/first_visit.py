"""First and repeat visits on a slow network. Name other checkouts to measure them in turn too."""

import argparse
import os
import statistics
import tempfile
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import (
    Browser,
    BrowserContext,
    Page,
    Request,
    ViewportSize,
    sync_playwright,
)

from tools.harness import chromium
from tools.harness.servers import ROOT, environment, program_of, serving, settle, wait_until

BYTES_A_SECOND = 1_600_000 // 8
LATENCY_MS = 150
PHONE: ViewportSize = {"width": 390, "height": 844}
STOCKED = "Boolean(navigator.serviceWorker.controller) && localStorage.length > 20"
NETWORK = {
    "offline": False,
    "latency": LATENCY_MS,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
WATCH = """new MutationObserver(() => {
    if (document.querySelector(".felt.laid")) window.laid ??= performance.now();
}).observe(document, { attributeFilter: ["class"], subtree: true })"""
PLAYABLE = """Math.max(laid, ...performance.getEntriesByType("resource")
    .filter(({ name }) => /img.cards|built.faces/.test(name)).map((each) => each.responseEnd))"""
FIRST_BYTE = 'performance.getEntriesByType("navigation")[0].responseStart'


class Visit(NamedTuple):
    playable_ms: float
    """From the request until the script has laid the table, and the cards' faces have come."""
    first_byte_ms: float
    requests: int
    size: int


def visit(browser: Browser, url: str, language: str) -> Visit:
    with browser.new_context(viewport=PHONE, locale=language) as context:
        requests: list[Request] = []
        context.on("request", lambda request: requests.append(request))
        times = _open(_slow_page(context), url)
        sizes = [request.sizes() for request in requests]
        size = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)
        return Visit(*times, len(sizes), size)


def repeat_visits(browser: Browser, url: str) -> tuple[float, float]:
    """After one move and what that fetched: in a new tab with the worker asleep, and once more."""
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector(".felt.laid", state="attached")
        with page.expect_response("**/moves/"):
            page.keyboard.press("d")
        if page.locator("[data-offline]").count():
            wait_until(lambda: page.evaluate(STOCKED), 30)
        page.goto("about:blank")
        session = context.new_cdp_session(page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        page = _slow_page(context)
        return _open(page, url)[0], _open(page, url)[0]


def _slow_page(context: BrowserContext) -> Page:
    page = context.new_page()
    page.add_init_script(WATCH)
    session = context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", NETWORK)
    return page


def _open(page: Page, url: str) -> tuple[float, float]:
    """When it was playable, and when its first byte came."""
    page.goto(url)
    page.wait_for_selector(".felt.laid", state="attached")
    page.wait_for_load_state("networkidle")
    return page.evaluate(PLAYABLE), page.evaluate(FIRST_BYTE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="*", type=Path)
    parser.add_argument("--visits", type=int, default=7)
    parser.add_argument("--languages", nargs="+", default=["en"], help="for the first visit")
    parser.add_argument("--no-spare", action="store_true", help="start no process ahead of a page")
    options = parser.parse_args()
    with ExitStack() as stack:
        servers = {}
        for checkout in (ROOT, *options.others):
            env = environment(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            program = program_of(checkout)
            server = serving(env | {"WEB_WORKERS": "1"}, "--no-scheduler", program=program)
            servers[checkout] = stack.enter_context(server)
            settle(servers[checkout])
        playwright = stack.enter_context(sync_playwright())
        args = chromium.ARGS if options.no_spare else chromium.VISIT_ARGS
        browser = chromium.launch(playwright, args)
        cases = list(product(servers, options.languages))
        rounds = [
            [visit(browser, servers[checkout].url, language) for checkout, language in cases]
            for _ in range(options.visits)
        ]
        repeats = [
            [repeat_visits(browser, server.url) for server in servers.values()]
            for _ in range(options.visits)
        ]
    for (checkout, language), visits in zip(cases, zip(*rounds, strict=True), strict=True):
        times, waits, requests, sizes = zip(*visits, strict=True)
        playable = f"median {statistics.median(times):.0f} ms, best {min(times):.0f}"
        playable += f", first byte {statistics.median(waits):.0f}"
        weight = f"{max(requests)} requests, {max(sizes) / 1000:.1f} KB"
        print(f"{checkout}, {language}: {playable}; {weight}")
    for checkout, pairs in zip(servers, zip(*repeats, strict=True), strict=True):
        new, same = map(statistics.median, zip(*pairs, strict=True))
        print(f"{checkout}, again: median {new:.0f} ms in a new tab, {same:.0f} in the same one")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
