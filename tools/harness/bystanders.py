"""A few players who just play on, and what a fault costs them."""

import os
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import quantiles
from threading import Event

import psutil

from tools.harness import crowd
from tools.harness.servers import Server, settle, thinkers, workers

COUNT, PAUSE = 6, 0.1
"""Enough connections to reach every worker, and 60 moves a second between them."""
QUIET_SECONDS = 8


@dataclass
class Watch:
    """Times are in ms, and memory is the most that was resident, in MB."""

    p95: float = 0
    slowest: float = 0
    failures: int = 0
    memory: dict[str, int] = field(default_factory=dict)


class Bystanders:
    def __init__(self, server: Server, env: Mapping[str, str]) -> None:
        self.server, self.env = server, env
        self.players = crowd.gather([server.url], COUNT, members=COUNT // 2)
        settle(server)

    def quiet(self) -> Watch:
        with self.watching("quiet") as watch:
            time.sleep(QUIET_SECONDS)
        return watch

    @contextmanager
    def watching(self, what: str) -> Iterator[Watch]:
        watch, over = Watch(), Event()
        with ThreadPoolExecutor(1) as pool, crowd.playing(self.players, PAUSE):
            weighing = pool.submit(self._weigh, over)
            try:
                yield watch
            finally:
                over.set()
        times = [1000 * each for player in self.players for each in player.seconds["moves"]]
        watch.p95, watch.slowest = quantiles(times, n=20, method="inclusive")[-1], max(times)
        watch.failures = sum(crowd.failures(self.players).values())
        watch.memory = weighing.result()
        print(
            f"  {what}: {len(times):,} moves, p95 {watch.p95:.1f} ms, slowest {watch.slowest:.0f},"
            f" {watch.failures} failed; MB {watch.memory}; load average {os.getloadavg()[0]:.1f}"
        )

    def _weigh(self, over: Event) -> dict[str, int]:
        parent = psutil.Process(self.server.process.pid)
        family, most = [parent, *parent.children()], {"worker": 0, "thinker": 0, "all": 0}
        roles = {"worker": workers(self.server), "thinker": thinkers(self.server)}
        while True:
            sizes = {process: process.memory_info().rss >> 20 for process in family}
            most["all"] = max(most["all"], sum(sizes.values()))
            for role, processes in roles.items():
                most[role] = max([most[role], *(sizes[process] for process in processes)])
            if over.wait(0.1):
                return most
