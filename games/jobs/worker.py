"""A thinker: a process that takes one job at a time from the queues."""

import faulthandler
import logging
import threading
import time
from contextlib import suppress

from django.conf import settings
from django.db import close_old_connections, connection
from django.db.models.functions import Now

from games.jobs.job import running
from games.jobs.queues import HINTS, SEARCHES
from games.models import Question

logger = logging.getLogger(__name__)
STUCK_SECONDS = 300
BEAT_SECONDS = 2.5


def take_jobs(*, only_hints: bool) -> None:
    """huey's own consumer serves one queue, and needs fork() to give each job a process."""
    queues, last_job = [HINTS] if only_hints else [HINTS, SEARCHES], time.monotonic()
    while True:
        try:
            if queue_and_task := next(((q, task) for q in queues if (task := q.dequeue())), None):
                close_old_connections()
                faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True)
                queue_and_task[0].execute(queue_and_task[1])
                last_job = time.monotonic()
                continue
        except Exception as fault:
            logger.error("The queue did not answer: %s", fault)
            time.sleep(1)
        finally:
            faulthandler.cancel_dump_traceback_later()
        # It looks less often as the site falls quiet.
        time.sleep(min(0.025 * settings.THINKERS, 0.005 + (time.monotonic() - last_job) / 100))


def start_heartbeat() -> None:
    """Keep saying that a worker is here, and that its question is not lost."""

    def beat() -> None:
        while True:
            with suppress(Exception):  # take_jobs() logs an outage.
                HINTS.put("worker", time.time())
                if keys := list(running):
                    close_old_connections()
                    Question.objects.filter(key__in=keys).update(alive_at=Now())
            time.sleep(BEAT_SECONDS)

    threading.Thread(target=beat, daemon=True).start()


def any_answers() -> bool:
    with connection.wrap_database_errors:
        return bool(time.time() - (HINTS.get("worker", peek=True) or 0) < 4 * BEAT_SECONDS)
