"""A named search: how it is asked for, in fair turns, and how a worker runs it."""

import hashlib
import json
import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from functools import partial
from threading import BoundedSemaphore, Lock
from typing import Any, NamedTuple

from django.conf import settings
from django.db import close_old_connections, transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Now
from django.utils.translation import gettext
from huey import Huey

from accounts.limits import Allowance, TooFast
from games.jobs.queues import HINTS, reconnecting
from games.models import Question

logger = logging.getLogger(__name__)
Status = Question.Status

MOST_QUEUED, MOST_FOR_A_NETWORK = 200, 50
MOST_WAITING = (120, 60, 4)
"""Requests that may wait in one process: on a queue, of a network there, and of a player."""
AWAITED = timedelta(seconds=4)
"""A question is dropped if nobody has waited for it this recently."""
LOST_AFTER = timedelta(seconds=8)
"""With no sign of life for this long, a question is queued again."""
_RENEW_SECONDS = 2
running: set[str] = set()
"""The keys of the questions that this process is working on."""
_waiting, _lock = list[tuple[str, ...]](), Lock()
_without_workers = BoundedSemaphore(2)


class Busy(TooFast):
    def __init__(self) -> None:
        super().__init__(gettext("The site is busy. Try again in a moment."), 2)


class NotReady(Exception):
    """The request can wait no longer. The message says what it was waiting for."""


class Failed(Exception):
    """The search raised an error, or two workers died on it."""


class Asker(NamedTuple):
    player: str = ""
    network: str = ""
    seconds: float = 120
    """How long it will wait for an answer."""
    wait: Callable[[float], bool | None] = time.sleep
    """Sleeps for so many seconds. True if the asker has left."""


asker = ContextVar("asker", default=Asker())  # noqa: B039
"""Who is asking: a request's player, or else nobody, for background work."""


class Job:
    def __init__(
        self, search: Callable[..., Any], queue: Huey, label: Any, kept: timedelta
    ) -> None:
        self.search, self.queue, self.label, self.kept = search, queue, label, kept
        self.name = search.__name__
        self._task = queue.task(name=self.name)(lambda key, args: self._run(key, args))

    def ask(self, *args: Any) -> Any:
        """The answer, searched once however many ask. Call it outside any transaction."""
        key = hashlib.sha256(json.dumps([self.name, args]).encode()).hexdigest()
        rows = Question.objects.filter(key=key, expires_at__gt=Now())
        who, began, next_renewal = asker.get(), time.monotonic(), 0.0
        with _counted(self.queue, who):
            while True:
                status, answer = rows.values_list("status", "answer").first() or (None, None)
                if status == Status.ANSWERED:
                    return answer
                if status == Status.FAILED:
                    raise Failed(self.label)
                waited = time.monotonic() - began
                if status is None and self._add(key, args, who):
                    next_renewal = waited + _RENEW_SECONDS
                    continue
                if status and waited >= next_renewal:
                    next_renewal = waited + _RENEW_SECONDS
                    self._renew(key, args, who)
                # Each look costs a millisecond of CPU, so only a hint is looked for eagerly.
                pause = 0.005 + waited / 20 if self.queue is HINTS else 0.02 + waited / 3
                if who.wait(min(0.25, pause)) or waited > who.seconds:
                    raise NotReady(self.label)

    def _add(self, key: str, args: Any, who: Asker) -> bool:
        """Queue a new question, unless its player must first wait for their last one."""
        if self._must_wait(who):
            return False
        fields = {"queue": self.queue.name, "player": who.player, "network": who.network}
        times = {"awaited_at": Now(), "alive_at": Now(), "expires_at": Now() + timedelta(hours=1)}
        with transaction.atomic():
            # Taking it locks a row, so requests that come together are checked one by one.
            Allowance(f"questions {who.player}", 10**9, timedelta(minutes=1)).take()
            if self._must_wait(who):
                return False
            ahead = self._live().filter(network=who.network).count()
            if who.player and (self._live().count() >= MOST_QUEUED or ahead >= MOST_FOR_A_NETWORK):
                raise Busy
            Question.objects.filter(key=key, expires_at__lte=Now()).delete()
            _, is_new = Question.objects.get_or_create(key=key, defaults=fields | times)
        if is_new:
            self._send(key, args, _priority(who, ahead))
        return True

    def _renew(self, key: str, args: Any, who: Asker) -> None:
        """Say that it is still awaited. Queue it again if it is lost, or was background work."""
        row = Question.objects.filter(key=key, status__in=(Status.WAITING, Status.RUNNING))
        # On SQLite each write waits for the disk, and moves wait behind it.
        row.filter(awaited_at__lt=Now() - timedelta(seconds=1)).update(awaited_at=Now())
        due = Q(alive_at__lt=Now() - LOST_AFTER)
        if who.player:
            due |= Q(player="", status=Status.WAITING)
        turn = {"player": who.player, "network": who.network}
        if row.filter(due).update(status=Status.WAITING, alive_at=Now(), **turn):
            ahead = self._live().filter(network=who.network).count() - 1
            self._send(key, args, _priority(who, ahead))

    def _must_wait(self, who: Asker) -> bool:
        return bool(who.player) and self._live().filter(player=who.player).exists()

    def _live(self) -> QuerySet[Question]:
        """The questions of this queue that are waiting or running."""
        rows = Question.objects.filter(status__in=(Status.WAITING, Status.RUNNING))
        return rows.filter(queue=self.queue.name, alive_at__gt=Now() - LOST_AFTER - AWAITED)

    def _send(self, key: str, args: Any, priority: float) -> None:
        if settings.USE_WORKERS:
            reconnecting(partial(self._task, key, args, priority=priority))
        elif _without_workers.acquire(timeout=2):
            try:
                self._run(key, args)
            finally:
                _without_workers.release()
        else:
            Question.objects.filter(key=key, status=Status.WAITING).delete()
            raise Busy

    def _run(self, key: str, args: Any) -> None:
        """Search, unless nobody awaits the answer or another worker has taken the question."""
        row = Question.objects.filter(key=key)
        awaited = row.filter(status=Status.WAITING, awaited_at__gt=Now() - AWAITED)
        # Only a worker has a heartbeat. Any other process is given a minute.
        alive_at = Now() + timedelta(minutes=not settings.USE_WORKERS)
        if not awaited.update(status=Status.RUNNING, tries=F("tries") + 1, alive_at=alive_at):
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
        if settings.USE_WORKERS:
            close_old_connections()  # The database may have restarted meanwhile.
        row.update(player="", network="", **result)


def _priority(who: Asker, ahead: int) -> float:
    """By time of asking, but half a minute later for each question that its network has `ahead`."""
    return -(time.time() + 30 * ahead) if who.player else -math.inf


def refuse_if_at_limit(player: str) -> None:
    """A quick check before a view does any work, so that a flood costs little."""
    if _waiting.count((player,)) >= MOST_WAITING[-1]:
        raise Busy


@contextmanager
def _counted(queue: Huey, who: Asker) -> Iterator[None]:
    """Refuse a request if too many are waiting, since each holds a thread."""
    groups = [(queue.name,), (queue.name, who.network), (who.player,)]
    with _lock:
        if any(
            _waiting.count(each) >= most for each, most in zip(groups, MOST_WAITING, strict=True)
        ):
            raise Busy
        _waiting.extend(groups)
    try:
        yield
    finally:
        with _lock:
            for group in groups:
                _waiting.remove(group)
