"""The date arithmetic of the daily deal. No database."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import TYPE_CHECKING, NamedTuple
from zoneinfo import ZoneInfo

if TYPE_CHECKING:
    from games.days import Days

DAY = timedelta(days=1)
_LAST_ZONE_LAG = timedelta(hours=12)


def local_date(moment: datetime, zone: ZoneInfo) -> date:
    return moment.astimezone(zone).date()


def start_of(day: date, zone: ZoneInfo) -> datetime:
    # In UTC, because subtracting two times of one zone ignores its clock changes.
    return datetime.combine(day, time(), zone).astimezone(UTC)


def over_everywhere(day: date, now: datetime) -> bool:
    return day < (now.astimezone(UTC) - _LAST_ZONE_LAG).date()


def grace_ends(day: date, zone: ZoneInfo) -> datetime:
    """The end of the following day: the last moment to win this date, or to extend a run on it."""
    return start_of(day + 2 * DAY, zone)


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


def streaks(on_time: Iterable[date], today: date) -> Streaks:
    found = runs(on_time)
    # A run can end after today when the player has travelled west.
    current = found[-1].length if found and found[-1].last >= today - DAY else 0
    return Streaks(current, max((run.length for run in found), default=0))


class Result(NamedTuple):
    won: bool
    on_time: bool
    begun_on_day: bool


def chance_ends(day: date, result: Result | None, days: "Days") -> datetime:
    """Until then this date can still become an on-time win."""
    if result and result.won:
        return datetime.min.replace(tzinfo=UTC)
    return days.deadline(day + DAY if result and result.begun_on_day else day)


class Standing(NamedTuple):
    """The latest run of on-time wins. A day that can still be won on time does not break it."""

    length: int
    lapses_at: datetime
    sure_until: datetime
    """From then on it depends on the deal of an earlier date."""
    needs: date
    recount_at: datetime | None
    """When a day in the middle of it runs out."""


def standing(results: Mapping[date, Result], days: "Days", now: datetime) -> Standing | None:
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
    return Standing(
        length=sum(day >= first for day in wins),
        lapses_at=chance_ends(last + DAY, results.get(last + DAY), days),
        sure_until=days.start(needs + DAY),
        needs=needs,
        recount_at=min(gaps.values(), default=None),
    )
