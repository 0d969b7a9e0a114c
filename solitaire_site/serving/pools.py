"""Threads for each kind of request, so that a crowd of one kind delays no other."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from django.conf import settings
from django.db import connections
from django.urls import Resolver404, resolve


class Pool:
    def __init__(self, threads: int, seconds: float) -> None:
        self.threads, self.seconds, self.busy = ThreadPoolExecutor(threads), seconds, 0

    async def run(self, work: Callable[..., Any], *args: Any) -> Any:
        self.busy += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.threads, work, *args)
        finally:
            self.busy -= 1


class WaitingPool(Pool):
    """Many threads that share two database connections. One that waits for a job holds neither."""

    def __init__(self, threads: int, seconds: float) -> None:
        super().__init__(threads, seconds)
        self._free: SimpleQueue[Any] = SimpleQueue()
        for _ in range(2):
            self._free.put(connection := connections.create_connection("default"))
            connection.inc_thread_sharing()

    async def run(self, work: Callable[..., Any], *args: Any) -> Any:
        return await super().run(self._with_connection, work, *args)

    def _with_connection(self, work: Callable[..., Any], *args: Any) -> Any:
        connections["default"] = self._free.get()
        try:
            return work(*args)
        finally:
            self._free.put(connections["default"])

    def sleep(self, seconds: float) -> None:
        self._free.put(connections["default"])
        time.sleep(seconds)
        connections["default"] = self._free.get()


POOLS = {
    "moves": Pool(settings.WEB_THREADS, seconds=10),
    "searches": WaitingPool(250, seconds=30),
    "transfers": Pool(1, seconds=60),
    "health": Pool(1, seconds=3),
    "forms": Pool(3, seconds=60),  # These hash passwords, send mail, or delete games.
    "provider": Pool(2, seconds=30),  # These wait for another site.
    "pages": Pool(2, seconds=30),
}


def pool_for(method: str, path: str) -> Pool:
    """The one that the view names with `runs_in`, or else the one for forms or for pages."""
    with suppress(Resolver404, AttributeError):
        return POOLS[resolve(path).func.pool]  # type: ignore[attr-defined]
    return POOLS["forms" if method == "POST" else "pages"]
