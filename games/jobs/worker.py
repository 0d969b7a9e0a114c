"""A thinker: a process that takes one job at a time from the queues."""

import faulthandler
import logging
import threading
import time
from contextlib import suppress
from functools import partial
from itertools import cycle

from django.conf import settings
from django.db import close_old_connections
from django.db.models.functions import Now
from huey import Huey

from games.jobs.job import running
from games.jobs.queues import HINTS, SEARCHES, reconnecting
from games.models import Question

logger = logging.getLogger(__name__)
STUCK_SECONDS = 300
BEAT_SECONDS = 2.5


def take_jobs(*, only_hints: bool) -> None:
    """Run jobs for ever. huey's own consumer serves one queue, and its processes need fork()."""
    # Hints go first three times in four, so that they cannot keep every review waiting.
    orders = cycle([[HINTS]] if only_hints else [*[[HINTS, SEARCHES]] * 3, [SEARCHES, HINTS]])
    last_job = time.monotonic()
    # Looking costs CPU, so on a quiet site only one thinker looks often.
    longest_pause = 0.06 if only_hints or settings.THINKERS == 1 else 0.5
    while True:
        try:
            if any(map(_take_one, next(orders))):
                last_job = time.monotonic()
            else:
                time.sleep(min(longest_pause, 0.005 + (time.monotonic() - last_job) / 100))
        except Exception as fault:
            logger.error("The queue did not answer: %s", fault)
            time.sleep(1)


def _take_one(queue: Huey) -> bool:
    if task := queue.dequeue():
        close_old_connections()
        faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True)
        try:
            queue.execute(task)
        finally:
            faulthandler.cancel_dump_traceback_later()
    return task is not None


def start_heartbeat(*, only_hints: bool) -> None:
    """Keep saying that a worker is here, and that its question is not lost."""

    def beat() -> None:
        while True:
            with suppress(Exception):  # take_jobs() logs an outage.
                if not only_hints:
                    reconnecting(lambda: HINTS.put("worker", time.time()))
                if keys := list(running):
                    close_old_connections()
                    Question.objects.filter(key__in=keys).update(alive_at=Now())
            time.sleep(BEAT_SECONDS)

    threading.Thread(target=beat, daemon=True).start()


def any_answers() -> bool:
    with suppress(ValueError):  # It was signed with an old key.
        heard = reconnecting(partial(HINTS.get, "worker", peek=True)) or 0
        return bool(time.time() - heard < 4 * BEAT_SECONDS)
    return False
