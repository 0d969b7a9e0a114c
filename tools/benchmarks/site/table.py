"""How the table feels in Chromium: tap to motion, and time to saved."""

import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from tools.harness import chromium
from tools.harness.servers import environment, serving

LATENCY_MS = 150
TAPS, TAP_GAP_MS, ROUNDS = 20, 80, 10

WATCH = """() => {
    window.times = { taps: 0, lags: [], deliveries: [] };
    addEventListener("pointerdown", ({ timeStamp }) => {
        times.deliveries.push(performance.now() - timeStamp);
        const card = document.getElementById(`c${28 + times.taps++}`);
        const from = card.getBoundingClientRect();
        const look = () => {
            const now = card.getBoundingClientRect();
            // The centre, so that the flip does not count as travel.
            if (Math.abs(now.left + now.right - from.left - from.right) < 2) {
                requestAnimationFrame(look);
            } else times.lags.push(performance.now() - timeStamp);
        };
        times.tapped = timeStamp;
        requestAnimationFrame(look);
    }, true);
    new MutationObserver(() => { times.saved = performance.now(); })
        .observe(document.querySelector("main"), { attributeFilter: ["data-saved"] });
}"""


class Round(NamedTuple):
    lags: list[float]
    """From each tap's time stamp to the first frame in which its card has moved."""
    deliveries: list[float]
    """The part of that which passed before the page got the event."""
    saved: float
    """From the last tap until every move is saved."""


def quick_taps(browser: Browser, url: str, *, touch: bool) -> Round:
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_timeout(1_000)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        unlimited = {"downloadThroughput": -1, "uploadThroughput": -1}
        conditions = {"offline": False, "latency": LATENCY_MS, **unlimited}
        session.send("Network.emulateNetworkConditions", conditions)
        page.evaluate(WATCH)
        stock = page.locator('[data-pile="stock"]').bounding_box()
        assert stock
        for _ in range(TAPS):
            (page.touchscreen.tap if touch else page.mouse.click)(stock["x"] + 20, stock["y"] + 30)
            page.wait_for_timeout(TAP_GAP_MS)
        page.wait_for_selector('main[data-saved="true"]')
        assert page.locator('[data-at="waste"]').count() == TAPS
        times = page.evaluate("times")
    assert len(times["lags"]) == TAPS
    return Round(times["lags"], times["deliveries"], times["saved"] - times["tapped"])


def report(name: str, rounds: list[Round]) -> None:
    lags = [lag for each in rounds for lag in each.lags]
    own = [lag - wait for each in rounds for lag, wait in zip(*each[:2], strict=True)]
    saves = [each.saved for each in rounds]
    for what, times in (("tap to motion", lags), ("from delivery", own), ("saved", saves)):
        slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
        figures = f"median {statistics.median(times):.0f}, p95 {slow:.0f}, worst {max(times):.0f}"
        print(f"{name}, {what}: {figures} ms")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(environment(Path(folder), WEB_WORKERS="1"), "--no-scheduler") as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for name, touch in (("Mouse", False), ("Touch", True)):
            report(name, [quick_taps(browser, server.url, touch=touch) for _ in range(ROUNDS)])


if __name__ == "__main__":
    main()
