"""Counts a streak from a player's results. It uses no database."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

from games.features.daily.days import DAY, Days


class Run(NamedTuple):
    last: date
    length: int

    @property
    def dates(self) -> list[date]:
        return [self.last - back * DAY for back in reversed(range(self.length))]


def runs(days: Iterable[date]) -> list[Run]:
    """The unbroken runs among these dates, earliest first."""
    found: list[Run] = []
    for day in sorted(set(days)):
        extends = bool(found) and found[-1].last == day - DAY
        found.append(Run(day, found.pop().length + 1 if extends else 1))
    return found


class Streaks(NamedTuple):
    current: int
    best: int


class DayResult(NamedTuple):
    won: bool
    on_time: bool
    begun_on_day: bool


def chance_ends(day: date, result: DayResult | None, days: Days) -> datetime:
    """The last moment at which this date can become an on-time win."""
    if result and result.won:
        return datetime.min.replace(tzinfo=UTC)
    return days.deadline(day + DAY if result and result.begun_on_day else day)


class LatestStreak(NamedTuple):
    """The latest run of on-time wins. A day that can still be won on time does not break it."""

    length: int
    lapses_at: datetime
    sure_until: datetime
    """From then on it depends on the deal of an earlier date."""
    needs: date
    recount_at: datetime | None
    """When a day in the middle of it runs out."""


def latest_streak(
    results: Mapping[date, DayResult], days: Days, now: datetime
) -> LatestStreak | None:
    wins = {day for day, result in results.items() if result.on_time}
    if not wins:
        return None
    last = day = first = max(wins)
    open_days = {}
    while day in wins or (ends := chance_ends(day, results.get(day), days)) > now:
        if day in wins:
            first = day
        else:
            open_days[day] = ends
        day -= DAY
    gaps = {day: ends for day, ends in open_days.items() if day > first}
    needs = min(gaps, default=last + DAY)
    return LatestStreak(
        length=sum(day >= first for day in wins),
        lapses_at=chance_ends(last + DAY, results.get(last + DAY), days),
        sure_until=days.start(needs + DAY),
        needs=needs,
        recount_at=min(gaps.values(), default=None),
    )
