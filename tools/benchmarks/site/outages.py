"""Kill web processes and restart PostgreSQL under load. The faults benchmark runs this."""

import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.harness import chromium, crowd
from tools.harness.databases import Cluster, cluster, logs
from tools.harness.servers import environment, run, serving, workers

OUTAGE_SECONDS = 6
TAP_MS = 300


class OpenPage:
    """A real table that is never reloaded, where someone keeps turning the stock."""

    def __init__(self, page: Page, url: str) -> None:
        self.page, self.taps, self.loads = page, 0, 0
        page.goto(url)
        page.wait_for_selector(".felt.laid", state="attached")
        page.on("load", self._note_load)

    def _note_load(self, _: Page) -> None:
        self.loads += 1

    def tap_for(self, seconds: float) -> None:
        box = self.page.locator('[data-pile="stock"]').bounding_box()
        assert box
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.taps += 1
            self.page.wait_for_timeout(TAP_MS)

    def seconds_until_saved(self) -> float:
        start = time.monotonic()
        self.page.wait_for_selector('main[data-saved="true"]', timeout=60_000)
        return time.monotonic() - start

    def logged(self, env: Mapping[str, str]) -> list[str]:
        game = self.page.locator("main").get_attribute("data-game") or ""
        return logs(env)[game.split("/")[2].replace("-", "")]


def drill(database: Cluster, env: Mapping[str, str], page: Page, count: int) -> bool:
    with ExitStack() as running:
        server = running.enter_context(serving(env))
        players = crowd.gather([server.url], count, members=count // 5)
        table = OpenPage(page, server.url)

        def survive(name: str, fault: Callable[[], object], mend: Callable[[], object]) -> None:
            table.tap_for(3)
            fault()
            table.tap_for(OUTAGE_SECONDS)
            mend()
            print(f"{name}: the page had saved all {table.seconds_until_saved():.1f} s later")

        def serve_again() -> None:
            running.enter_context(serving(env, port=server.port))

        with crowd.playing(players):
            survive("One worker killed", workers(server)[0].kill, lambda: None)
            survive("PostgreSQL restarted", database.stop, database.start)
            survive("PostgreSQL crashed", lambda: database.stop("immediate"), database.start)
            survive("The whole server killed", server.process.kill, serve_again)
            time.sleep(3)

    moves = sum(len(words) for player in players for words in player.acknowledged.values())
    wrong, logged, check = (
        crowd.wrong_logs(env, players),
        table.logged(env),
        run(env, "check_games"),
    )
    print(f"{count} players: {moves:,} moves acknowledged, {len(wrong)} logs differ")
    print(f"Requests that were sent again: {crowd.failures(players)}")
    print(f"Chromium: {table.taps} taps, {len(logged)} logged, {table.loads} reloads")
    print(check.stdout, end="")
    return not (wrong or check.returncode or table.loads) and logged == ["draw"] * table.taps


def survived(count: int) -> bool:
    with tempfile.TemporaryDirectory() as folder, cluster() as database, sync_playwright() as play:
        env = environment(Path(folder), DATABASE_URL=database.url, **crowd.UNLIMITED)
        page = chromium.launch(play).new_page(reduced_motion="reduce")
        return drill(database, env, page, count)
