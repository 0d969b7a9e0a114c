"""The scheduled work, as huey's periodic tasks. Every chore is safe to run twice."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import close_old_connections
from django.db.models.functions import Now
from django.utils import timezone
from huey import MemoryHuey, crontab

from accounts.limits import Allowance
from accounts.models import FormerGuest, Player, RateWindow
from games.batches import delete_in_batches
from games.features.daily import picking, results
from games.features.players import erase
from games.features.review import reviews
from games.features.review.background import review_ended_games
from games.features.training.bank import add_puzzles
from games.models import Question

logger = logging.getLogger(__name__)

huey = MemoryHuey("chores", results=False)
"""Each scheduler has its own. They take turns through the database."""
CHORES: list[Callable[[], object]] = []
failing: set[str] = set()


def chore(work: Callable[[], object], every: timedelta = timedelta(minutes=1)) -> None:
    """Have one scheduler do this in each period. After a failure it is tried each minute."""
    CHORES.append(work)

    @huey.periodic_task(crontab(), name=work.__name__)  # type: ignore[untyped-decorator]
    def if_due() -> None:
        now, name = timezone.now(), f"chore {work.__name__}"
        done = Allowance(f"{name} done {now.timestamp() // every.total_seconds()}", 1, every)
        turn = Allowance(f"{name} {now:%F %R}", 1, timedelta(minutes=1))
        close_old_connections()
        if done.is_spent():
            failing.discard(work.__name__)  # Perhaps by another scheduler.
        elif turn.take() and run(work):
            done.take()
        if not failing:
            (settings.DATA_DIR / "scheduler.beat").touch()


def run(work: Callable[[], object]) -> bool:
    """False if it failed."""
    try:
        work()
    except Exception:
        logger.exception("%s failed.", work.__name__)
        failing.add(work.__name__)
        return False
    failing.discard(work.__name__)
    return True


def sweep() -> None:
    now = timezone.now()
    delete_in_batches(RateWindow.objects.filter(ends_at__lt=now))
    delete_in_batches(Session.objects.filter(expire_date__lt=now))
    # By now their cookie has run out. But a kept copy must never be dealt an account's cards.
    former = FormerGuest.objects.filter(left_at__lt=now - timedelta(settings.GUEST_DAYS))
    delete_in_batches(former.exclude(guest_key__in=Player.objects.values("seed")))
    reviews.drop_spent_plans()


def drop_old_answers() -> None:
    delete_in_batches(Question.objects.filter(expires_at__lt=Now()))


def finish_deleting() -> None:
    erase.finish_deletions(seconds=50)


def prune_guests() -> None:
    if erased := erase.delete_idle_guests():
        logger.info("Deleted %d idle guests.", erased)


chore(picking.keep_picked)
chore(reviews.judge_lost_deals)
chore(finish_deleting)
chore(results.recount_due_streaks)
chore(drop_old_answers)
chore(review_ended_games)
chore(add_puzzles, timedelta(hours=1))
chore(sweep, timedelta(hours=1))
chore(prune_guests, timedelta(days=1))
