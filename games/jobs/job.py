"""A named search: how it is asked for, in fair turns, and how a worker runs it."""

import hashlib
import json
import logging
import time
from collections.abc import Callable
from contextvars import ContextVar
from datetime import timedelta
from threading import BoundedSemaphore
from typing import Any, NamedTuple

from django.conf import settings
from django.db import connection, transaction
from django.db.models import F, Q
from django.db.models.functions import Now
from huey import Huey

from accounts.limits import TooFast
from games.models import Question

logger = logging.getLogger(__name__)
Status = Question.Status

MOST_QUEUED, MOST_FOR_A_NETWORK = 200, 50
AWAITED = timedelta(seconds=4)
"""A question is dropped if nobody has waited for it this recently."""
LOST_AFTER = timedelta(seconds=8)
"""With no sign of life for this long, a question is queued again."""
running: set[str] = set()
"""The keys of the questions that this process is working on."""
_without_workers = BoundedSemaphore(2)


class Busy(TooFast):
    def __init__(self) -> None:
        super().__init__("The solver is busy. Try again in a moment.", 2)


class NotReady(Exception):
    """The request can wait no longer. The message says what it was waiting for."""


class Failed(Exception):
    """The search raised an error, or two workers died on it."""


class Asker(NamedTuple):
    player: str = ""
    network: str = ""
    wait: Callable[[float], bool | None] = time.sleep
    """Sleeps for so many seconds. True if the asker gives up."""


asker = ContextVar("asker", default=Asker())  # noqa: B039
"""Who is asking: a request's player, or else nobody, for background work."""


class Job:
    def __init__(
        self, search: Callable[..., Any], queue: Huey, label: str, kept: timedelta
    ) -> None:
        self.search, self.queue, self.label, self.kept = search, queue, label, kept
        self.name = search.__name__
        self._task = queue.task(name=self.name)(lambda key, args: self._run(key, args))

    def ask(self, *args: Any) -> Any:
        """The answer, searched once however many ask. Call it outside any transaction."""
        key = hashlib.sha256(json.dumps([self.name, args]).encode()).hexdigest()
        rows = Question.objects.filter(key=key, expires_at__gt=Now())
        who, began, next_renewal = asker.get(), time.monotonic(), 0.0
        while True:
            status, answer = rows.values_list("status", "answer").first() or (None, None)
            if status == Status.ANSWERED:
                return answer
            if status == Status.FAILED:
                raise Failed(self.label)
            if status is None and self._add(key, args, who):
                next_renewal = time.monotonic() + 1
                continue
            if status and time.monotonic() > next_renewal:
                next_renewal = time.monotonic() + 1
                self._renew(key, args, who)
            if who.wait(min(0.25, 0.005 + (time.monotonic() - began) / 20)):
                raise NotReady(self.label)

    def _add(self, key: str, args: Any, who: Asker) -> bool:
        """Queue a new question, unless its player must first wait for their last one."""
        queued = self._queued()
        if who.player and any(player == who.player for player, _ in queued):
            return False
        priority = _priority(who, queued)
        if who.player and (len(queued) >= MOST_QUEUED or -priority >= MOST_FOR_A_NETWORK):
            raise Busy
        fields = {"queue": self.queue.name, "player": who.player, "network": who.network}
        times = {"awaited_at": Now(), "alive_at": Now(), "expires_at": Now() + timedelta(hours=1)}
        with transaction.atomic():
            Question.objects.filter(key=key, expires_at__lte=Now()).delete()
            _, is_new = Question.objects.get_or_create(key=key, defaults=fields | times)
        if is_new:
            self._send(key, args, priority)
        return True

    def _renew(self, key: str, args: Any, who: Asker) -> None:
        """Say that it is still awaited. Queue it again if it is lost, or was background work."""
        row = Question.objects.filter(key=key, status__in=(Status.WAITING, Status.RUNNING))
        row.update(awaited_at=Now())
        due = Q(alive_at__lt=Now() - LOST_AFTER)
        if who.player:
            due |= Q(player="", status=Status.WAITING)
        turn = {"player": who.player, "network": who.network}
        if row.filter(due).update(status=Status.WAITING, alive_at=Now(), **turn):
            self._send(key, args, _priority(who, self._queued()))

    def _queued(self) -> list[tuple[str, str]]:
        """The player and network of each question that is waiting or running."""
        rows = Question.objects.filter(status__in=(Status.WAITING, Status.RUNNING))
        rows = rows.filter(queue=self.queue.name, alive_at__gt=Now() - LOST_AFTER - AWAITED)
        return list(rows.values_list("player", "network"))

    def _send(self, key: str, args: Any, priority: int) -> None:
        if settings.USE_WORKERS:
            with connection.wrap_database_errors:
                self._task(key, args, priority=priority)
        else:
            with _without_workers:
                Question.objects.filter(key=key).update(awaited_at=Now())
                self._run(key, args)

    def _run(self, key: str, args: Any) -> None:
        """Search, unless nobody awaits the answer or another worker has taken the question."""
        row = Question.objects.filter(key=key)
        awaited = row.filter(status=Status.WAITING, awaited_at__gt=Now() - AWAITED)
        if not awaited.update(status=Status.RUNNING, tries=F("tries") + 1, alive_at=Now()):
            row.filter(status=Status.WAITING).delete()
            return
        result: dict[str, Any] = {"status": Status.FAILED, "expires_at": Now() + 4 * LOST_AFTER}
        running.add(key)
        try:
            if row.filter(tries__gt=2).exists():
                raise Failed("Two workers died on it.")
            answer = self.search(*args)
            result = {"status": Status.ANSWERED, "answer": answer, "expires_at": Now() + self.kept}
        except Exception:
            logger.exception("The job %s failed.", self.name)
        finally:
            running.discard(key)
        row.update(player="", network="", **result)


def _priority(who: Asker, queued: list[tuple[str, str]]) -> int:
    """Each network's first question goes before any network's second, and background work last."""
    return -sum(network == who.network for _, network in queued) if who.player else -MOST_QUEUED
