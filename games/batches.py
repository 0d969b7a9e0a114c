"""Reads and deletes many rows without making a move wait."""

import time
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from django.db.models import QuerySet

from games.models import Game

ROWS = 500
_GAMES, _ACTIONS = 50, 2_000
_PAUSE_SECONDS = 0.05


def give_way() -> None:
    """Sleep between two batches. SQLite has no queue for its lock, so a move needs a gap."""
    time.sleep(_PAUSE_SECONDS)


def in_batches(games: QuerySet[Game], actions: int = _ACTIONS) -> Iterator[list[int]]:
    """The games' ids in order, in groups whose logs are quick to read or delete."""
    after = 0
    while rows := list(games.filter(pk__gt=after).order_by("pk").values_list("pk", "seq")[:_GAMES]):
        fitting = bisect(list(accumulate(seq for _, seq in rows)), actions)
        batch = [pk for pk, _ in rows[: max(1, fitting)]]
        yield batch
        after = batch[-1]


def delete_in_batches(rows: QuerySet[Any]) -> None:
    while keys := list(rows.values_list("pk", flat=True)[:ROWS]):
        rows.filter(pk__in=keys).delete()
        give_way()
