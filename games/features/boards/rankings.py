"""The public boards. Each reads the top of an index, so its cost does not grow with the site."""

from bisect import bisect_left
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.models import CleanTally, DailyResult, Streak, Tally
from games.models.ruled import STANDARD_RULES
from games.models.tallies import ALL_TIME, month_of

PLACES_COUNTED = 1_000
"""Further down, a player's own entry says only that it is past this."""
_MARGIN = 200
"""Whoever was this much further down still is, for the rest of the minute."""

SortKey = tuple[float, ...]


class BoardEntry(NamedTuple):
    place: str
    row: Any
    own: bool


class Board(NamedTuple):
    entries: list[BoardEntry]
    pinned: BoardEntry | None
    """The player's own entry, when it is not among the others."""
    page: int
    more: bool

    @property
    def has_own(self) -> bool:
        return self.pinned is not None or any(entry.own for entry in self.entries)


def won_of_dealt(player: Player, kind: str, draw: int, page: int) -> Board:
    """The players with a win. A player with none sees their own entry, with no place."""
    rows = Tally.objects.filter(STANDARD_RULES, kind=kind, draw=draw)
    board = _board(f"{kind} {draw}", rows.filter(won__gt=0), ["-rank"], player, page, size=20)
    if not board.has_own and (mine := rows.owned_by(player).filter(dealt__gt=0).first()):
        mine.player = player
        return board._replace(pinned=BoardEntry("", mine, own=True))
    return board


def clean_wins(player: Player, draw: int, grade: str, month: int, page: int) -> Board:
    rows = CleanTally.objects.filter(month=month, draw=draw, grade=grade, won__gt=0)
    return _board(f"{grade} {draw} {month}", rows, ["-rank"], player, page, size=20)


def first_clean_month() -> date | None:
    """The earliest month in which anyone had a clean win."""
    rows = CleanTally.objects.filter(month__gt=ALL_TIME, won__gt=0).order_by("month")
    number = rows.values_list("month", flat=True).first()
    return month_of(number) if number else None


def own_clean_tally(player: Player, draw: int, grade: str, month: int) -> CleanTally | None:
    return CleanTally.objects.owned_by(player).filter(month=month, draw=draw, grade=grade).first()


def longest_streaks(player: Player, page: int) -> Board:
    rows = Streak.objects.filter(lapses_at__gt=timezone.now())
    return _board("streaks", rows, ["-length"], player, page, size=10)


def daily_winners(player: Player, day: date, page: int, size: int = 10) -> Board:
    rows = DailyResult.objects.filter(daily=day, won=True)
    board = _board(f"daily {day}", rows, ["tier", "seconds"], player, page, size)
    return board._replace(
        entries=[_if_ranked(entry) for entry in board.entries],
        pinned=board.pinned and _if_ranked(board.pinned),
    )


def _if_ranked(entry: BoardEntry) -> BoardEntry:
    return entry if entry.row.is_ranked else entry._replace(place="")


def _board(
    name: str, rows: QuerySet[Any], order: list[str], player: Player, page: int, size: int
) -> Board:
    """One page of a board. Rows that are equal in every field of `order` share a place."""
    public = rows.filter(player__listed=True, player__user__is_active=True).order_by(*order, "id")
    skipped = (page - 1) * size
    found = list(public.select_related("player__user")[skipped : skipped + size + 1])
    places: dict[SortKey, int] = {}
    if skipped and found:
        # A tie may have begun on an earlier page.
        tied = public.filter(**_figures(found[0], order), id__lt=found[0].pk)
        places[_sort_key(found[0], order)] = skipped + 1 - tied.count()
    entries = []
    for number, row in enumerate(found[:size], skipped + 1):
        place = places.setdefault(_sort_key(row, order), number)
        entries.append(BoardEntry(intcomma(place), row, row.player_id == player.pk))
    board = Board(entries, None, page, more=len(found) > size)
    if player.pk and not board.has_own and (mine := rows.filter(player=player).first()):
        mine.player = player
        return board._replace(pinned=BoardEntry(_place(mine, public, order, name), mine, own=True))
    return board


def _place(mine: Any, public: QuerySet[Any], order: list[str], name: str) -> str:
    """One more than the number of rows ahead of this one.

    Counting them is most of a board's cost, so it is done only for an entry that needs it.
    """
    if not mine.player.on_board:
        return ""
    own, beyond = _sort_key(mine, order), f"{intcomma(PLACES_COUNTED)}+"
    # Streaks lapse together, but only as a minute begins.
    far_down = _far_down(f"{timezone.now():%F %R}")
    if name in far_down and far_down[name] < own:
        return beyond
    figures = public.values_list(*_figures(mine, order), named=True)
    leaders = list(figures[: PLACES_COUNTED + _MARGIN])
    if len(leaders) == PLACES_COUNTED + _MARGIN:
        far_down[name] = _sort_key(leaders[-1], order)
    ahead = bisect_left(leaders, own, key=lambda row: _sort_key(row, order))
    return intcomma(ahead + 1) if ahead < PLACES_COUNTED else beyond


@lru_cache(maxsize=1)
def _far_down(minute: str) -> dict[str, SortKey]:
    """For each board, the sort key of a row far past the counted places in this minute."""
    return {}


def _figures(row: Any, order: list[str]) -> dict[str, float]:
    """The row's values of the fields that rank it."""
    return {name: getattr(row, name) for name in (each.removeprefix("-") for each in order)}


def _sort_key(row: Any, order: list[str]) -> SortKey:
    return tuple(
        -getattr(row, name[1:]) if name[0] == "-" else getattr(row, name) for name in order
    )
