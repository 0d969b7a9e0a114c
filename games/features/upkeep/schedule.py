"""The scheduled work. Every chore is safe to run twice, or on two machines at once."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import close_old_connections
from django.utils import timezone

from accounts.models import FormerGuest, Player, RateWindow
from games.batches import delete_in_batches
from games.features.daily import picking, results
from games.features.players import erase
from games.features.review import reviews

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=1)


def sweep() -> None:
    now = timezone.now()
    delete_in_batches(RateWindow.objects.filter(ends_at__lt=now))
    delete_in_batches(Session.objects.filter(expire_date__lt=now))
    # By now their cookie has run out. But a kept copy must never be dealt an account's cards.
    former = FormerGuest.objects.filter(left_at__lt=now - timedelta(settings.GUEST_DAYS))
    delete_in_batches(former.exclude(guest_key__in=Player.objects.values("seed")))
    reviews.drop_spent_plans()


def finish_deleting() -> None:
    erase.finish_deletions(seconds=20)


def prune_guests() -> None:
    if erased := erase.delete_idle_guests():
        logger.info("Deleted %d idle guests.", erased)


class Chore(NamedTuple):
    work: Callable[[], object]
    every: timedelta


CHORES = (
    Chore(picking.keep_picked, timedelta(hours=1)),
    Chore(reviews.judge_lost_deals, timedelta(0)),
    Chore(finish_deleting, timedelta(0)),
    Chore(results.recount_due_streaks, timedelta(0)),
    Chore(sweep, timedelta(hours=1)),
    Chore(prune_guests, timedelta(days=1)),
)


class Schedule:
    def __init__(self, chores: tuple[Chore, ...] = CHORES) -> None:
        self.due = dict.fromkeys(chores, timezone.now())

    def run_due(self) -> bool:
        """Run the chores that are due. False if one failed: it is tried again soon."""
        sound = True
        for chore, due in self.due.items():
            # A longer wait than any that was set means that the clock has gone back.
            if timedelta(0) < due - timezone.now() <= max(chore.every, RETRY_AFTER):
                continue
            try:
                chore.work()
                self.due[chore] = timezone.now() + chore.every
            except Exception:
                logger.exception("%s failed.", chore.work.__name__)
                self.due[chore] = timezone.now() + RETRY_AFTER
                sound = False
            close_old_connections()
        return sound
