"""Deleting accounts and long-idle guests, with all that was theirs.

A player is first cut off, in one short step: no name, no way in, and on no board. Their games
then go a few at a time, so that nobody else's move waits.
"""

import math
import time
from datetime import timedelta
from secrets import token_hex

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import FormerGuest, Player, User
from accounts.visitors import locked
from games.batches import ROWS, give_way, in_batches
from games.features.daily import results
from games.models import DailyResult, Deal, Game, PackMatch, PuzzleTry

# No cookie has such a key. The range lets SQLite use its index.
_MARK = "zz"
CUT_OFF = Q(guest_key__gte=_MARK, guest_key__startswith=_MARK)


def delete_games(doomed: QuerySet[Game]) -> None:
    deals = list(doomed.select_for_update().order_by("pk").values_list("deal", flat=True))
    results.withdraw(DailyResult.objects.filter(game__in=doomed))
    doomed.delete()
    for first in range(0, len(deals), ROWS):
        batch = Deal.objects.filter(pk__in=deals[first : first + ROWS])
        batch.filter(game=None, dailydeal=None).delete()


def delete_player(leaving: Player, seconds: float = math.inf) -> bool:
    """Delete the player. False if `seconds` were not enough, and the scheduler must finish."""
    with transaction.atomic():
        user = User.objects.select_for_update().filter(pk=leaving.user_id or 0).first()
        row = locked(leaving)
        if row.guest_key:
            FormerGuest.objects.create(guest_key=row.guest_key)
        _cut_off(row)
        if user:
            user.delete()
    return _remove(row.pk, time.monotonic() + seconds)


def _cut_off(row: Player) -> None:
    Player.objects.filter(pk=row.pk).update(user=None, guest_key=_MARK + token_hex(15), chosen={})


def _remove(pk: int, until: float) -> bool:
    while True:
        if _remove_some(pk):
            return True
        if time.monotonic() >= until:
            return False
        give_way()


@transaction.atomic
def _remove_some(pk: int) -> bool:
    """Delete one batch. True once nothing is left."""
    row = Player.objects.select_for_update(no_key=True).filter(pk=pk).first()
    if row is None:
        return True
    theirs = Game.objects.filter(player=pk)
    others = PackMatch.objects.filter(player=pk), PuzzleTry.objects.filter(player=pk)
    delete_games(theirs.filter(pk__in=next(in_batches(theirs), [])))
    for rows in others:
        rows.filter(pk__in=list(rows.values_list("pk", flat=True)[:ROWS])).delete()
    if any(rows.exists() for rows in (theirs, *others)):
        return False
    row.delete()
    return True


def finish_deletions(seconds: float = math.inf) -> None:
    """Go on with the deletions that a request, or a crash, left unfinished."""
    until = time.monotonic() + seconds
    for pk in list(Player.objects.filter(CUT_OFF).values_list("pk", flat=True)):
        if not _remove(pk, until):
            return


def delete_idle_guests() -> int:
    """Delete the guests who have done nothing for GUEST_DAYS, and say how many."""
    since = timezone.now() - timedelta(settings.GUEST_DAYS)
    idle = (
        Player.objects.filter(user=None, seen_at__lt=since)
        .exclude(game__acted_at__gte=since)
        .exclude(game__ended_at__gte=since)
        .exclude(packmatch__started_at__gte=since)
        .exclude(puzzletry__at__gte=since)
    )
    erased = 0
    for pk in list(idle.values_list("pk", flat=True)):
        with transaction.atomic():
            guest = Player.objects.select_for_update(no_key=True).filter(pk=pk).first()
            # Asked again under the lock, in case they have just come back or signed up.
            if guest is None or not idle.filter(pk=pk).exists():
                continue
            _cut_off(guest)
        _remove(pk, math.inf)
        erased += 1
        give_way()
    return erased
