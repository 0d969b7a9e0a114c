"""Reviews ended games that nobody has opened, so that their players' habits can be found."""

import time
from collections import Counter
from datetime import timedelta

from django.db.models import Max

from accounts.limits import Allowance
from games.features.review.reviews import REVIEWABLE, review_and_store
from games.jobs.job import Failed, NotReady
from games.models import Game
from games.models.ruled import STANDARD_RULES

SECONDS_A_MINUTE = 20
NEWEST_GAMES = 10_000
EACH_PLAYER = 3
"""In one minute, so that nobody's games use the whole budget."""
_FEWEST_MOVES = 10


def review_ended_games() -> None:
    """Members first, and newest first. They wait behind every search that a player awaits."""
    until, done = time.monotonic() + SECONDS_A_MINUTE, Counter[int]()
    last = Game.objects.aggregate(last=Max("pk"))["last"] or 0
    ended = Game.objects.filter(
        STANDARD_RULES,
        pk__gt=last - NEWEST_GAMES,
        status__in=REVIEWABLE,
        rehearsed=False,
        seq__gte=_FEWEST_MOVES,
    )
    waiting = ended.exclude(review__has_lessons=True).values_list("pk", "player", "player__user")
    for pk, player, _ in sorted(waiting, key=lambda row: (row[2] is None, -row[0])):
        if time.monotonic() >= until:
            return
        failure = Allowance(f"failed review {pk}", 1, timedelta(days=1))
        if done[player] >= EACH_PLAYER or failure.is_spent():
            continue
        done[player] += 1
        try:
            for game in ended.select_related("deal", "daily").filter(pk=pk):
                review_and_store(game)
        except Failed:
            failure.take()
        except NotReady:
            return  # Players are keeping the workers busy.
