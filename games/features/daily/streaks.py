"""Counts a streak from a player's results. It uses no database."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

from games.features.daily.days import DAY, Days


def runs(days: Iterable[date]) -> list[list[date]]:
    """The unbroken runs among these dates, earliest first."""
    found: list[list[date]] = []
    for day in sorted(set(days)):
        if not found or found[-1][-1] != day - DAY:
            found.append([])
        found[-1].append(day)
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
    """When the date in `needs` ends. After that, the streak is at stake."""
    needs: date
    """The next date whose deal must be won to keep it."""
    recount_at: datetime | None
    """When a day that it passes over can no longer be won on time, if there is one."""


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
