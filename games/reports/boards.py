"""The public boards. Each reads the top of an index, so its cost does not grow with the site."""

from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.engine import Grade
from games.models import CleanTally, DailyResult, Streak, Tally

PLACES_COUNTED = 1_000
"""Further down, a player's own line says only that it is past this."""
_MARGIN = 200
"""Whoever was this much further down still is, for the rest of the minute."""


class Standing(NamedTuple):
    place: str
    row: Any
    own: bool


Line = Standing
"""Its published name."""


class Board(NamedTuple):
    lines: list[Standing]
    pinned: Standing | None
    """The player's own line, when it is not among the others."""
    page: int
    more: bool

    @property
    def has_stakes(self) -> bool:
        """For the board of streaks."""
        return any(line and line.row.is_at_stake for line in (*self.lines, self.pinned))

    @property
    def has_unranked(self) -> bool:
        """For the day's board."""
        return any(line and not line.row.is_ranked for line in (*self.lines, self.pinned))


def won_of_dealt(player: Player, kind: str, draw: int, page: int) -> Board:
    rows = Tally.objects.filter(kind=kind, draw=draw, dealt__gt=0).order_by("-rank", "id")
    return _board(f"{kind} {draw}", rows, player, page, size=20)


def clean_wins(player: Player, draw: int, grade: str, month: int, page: int) -> Board:
    rows = CleanTally.objects.filter(month=month, draw=draw, grade=grade, won__gt=0)
    return _board(f"{grade} {draw} {month}", rows.order_by("-rank", "id"), player, page, size=20)


def own_clean_tallies(player: Player, draw: int, month: int) -> list[CleanTally]:
    """One for every grade, played or not."""
    rows = CleanTally.objects.owned_by(player).filter(month=month, draw=draw)
    kept = {row.grade: row for row in rows}
    return [kept.get(grade) or CleanTally(grade=grade.value) for grade in Grade]


def longest_streaks(player: Player, page: int) -> Board:
    rows = Streak.objects.filter(lapses_at__gt=timezone.now()).order_by("-length", "id")
    return _board("streaks", rows, player, page, size=10)


def daily_winners(player: Player, day: date, page: int) -> Board:
    rows = DailyResult.objects.filter(daily=day, won=True).order_by("tier", "seconds", "id")
    board = _board(f"daily {day}", rows, player, page, size=10)
    return board._replace(
        lines=[_if_ranked(line) for line in board.lines],
        pinned=board.pinned and _if_ranked(board.pinned),
    )


def _if_ranked(line: Standing) -> Standing:
    return line if line.row.is_ranked else line._replace(place="")


def _board(name: str, rows: QuerySet[Any], player: Player, page: int, size: int) -> Board:
    public = rows.filter(player__listed=True, player__user__is_active=True)
    first = (page - 1) * size
    found = list(public.select_related("player__user")[first : first + size + 1])
    lines = [
        Standing(f"{place:,}", row, row.player_id == player.pk)
        for place, row in enumerate(found[:size], first + 1)
    ]
    pinned = None
    is_elsewhere = player.pk and not any(line.own for line in lines)
    if is_elsewhere and (mine := rows.filter(player=player).first()):
        mine.player = player
        pinned = Standing(_place(mine, public, name), mine, own=True)
    return Board(lines, pinned, page, more=len(found) > size)


def _place(mine: Any, public: QuerySet[Any], name: str) -> str:
    """Counting places is most of a board's cost, so it is done only for a line that needs it."""
    if not mine.player.on_board:
        return ""
    # Streaks lapse together, but only as a minute begins.
    far_down, beyond = _far_down(f"{timezone.now():%F %R}"), f"{PLACES_COUNTED:,}+"
    if name in far_down and far_down[name] < _sort_key(mine, public):
        return beyond
    leaders = list(public.values_list("pk", flat=True)[: PLACES_COUNTED + _MARGIN])
    if len(leaders) == PLACES_COUNTED + _MARGIN and (last := public.filter(pk=leaders[-1]).first()):
        far_down[name] = _sort_key(last, public)
    return f"{leaders.index(mine.pk) + 1:,}" if mine.pk in leaders[:PLACES_COUNTED] else beyond


@lru_cache(maxsize=1)
def _far_down(minute: str) -> dict[str, list[float]]:
    """For each board, the sort key of a row far past the counted places in this minute."""
    return {}


def _sort_key(row: Any, rows: QuerySet[Any]) -> list[float]:
    names = map(str, rows.query.order_by)
    return [-getattr(row, name[1:]) if name[0] == "-" else getattr(row, name) for name in names]
