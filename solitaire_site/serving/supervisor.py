"""Keeping the scheduler and the thinkers alive. granian does the same for the web workers."""

import logging
import multiprocessing
import threading
import time
from collections.abc import Callable

from solitaire_site import health
from solitaire_site.serving import processes

logger = logging.getLogger(__name__)

SETTLED_SECONDS = 60
"""A child that lives this long was not failing to start."""
MOST_FALSE_STARTS = 3
PAUSE_SECONDS = 1


class Supervisor:
    def __init__(self) -> None:
        self.stopping = threading.Event()

    def keep(self, name: str, target: Callable[..., None], *args: object) -> None:
        threading.Thread(target=self._keep, args=(name, target, args), daemon=True).start()

    def keep_thinkers(self, count: int) -> None:
        for number in range(count):
            # The second takes only hints, so that no hint waits for a review.
            self.keep("thinker", processes.thinker, number == 1)

    def _keep(self, name: str, target: Callable[..., None], args: tuple[object, ...]) -> None:
        false_starts = 0
        while True:
            began = time.monotonic()
            ending = _run(name, target, args)
            # A service manager may have signalled the child just before this process.
            if self.stopping.wait(PAUSE_SECONDS):
                return
            logger.error("The %s %s, and is being replaced.", name, ending)
            false_starts = false_starts + 1 if time.monotonic() < began + SETTLED_SECONDS else 0
            if false_starts >= MOST_FALSE_STARTS:
                health.report(f"The {name} keeps stopping")
                if self.stopping.wait(3 * PAUSE_SECONDS):
                    return


def _run(name: str, target: Callable[..., None], args: tuple[object, ...]) -> str:
    child = multiprocessing.get_context("spawn").Process(
        target=target, args=args, name=name, daemon=True
    )
    try:
        child.start()
    except OSError as fault:
        return f"could not start ({fault})"
    child.join()
    return f"stopped (process {child.pid}, exit code {child.exitcode})"
