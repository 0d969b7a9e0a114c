"""When each of a player's dates begins and ends, also across a change of time zone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
_FIRST_ZONE_LEAD, _LAST_ZONE_LAG = timedelta(hours=14), timedelta(hours=12)


class ZoneChange(NamedTuple):
    """A zone was chosen by hand on this date, which still runs by the former one."""

    day: date
    former: ZoneInfo


@dataclass(frozen=True)
class Days:
    """A player's dates: their time zone, and the deadlines from before they last changed it."""

    zone: ZoneInfo
    switch: ZoneChange | None = None
    promised: Mapping[date, datetime] = field(default_factory=dict)
    """Deadlines from before a change. They stand, so that a change never costs a streak."""

    def today(self, now: datetime) -> date:
        if self.switch and self.is_switching(now):
            return self.switch.day
        return local_date(now, self.zone)

    def start(self, day: date) -> datetime:
        if self.switch is None:
            return start_of(day, self.zone)
        if day <= self.switch.day:
            return start_of(day, self.switch.former)
        return max(start_of(day, self.zone), start_of(self.switch.day + DAY, self.switch.former))

    def deadline(self, day: date) -> datetime:
        """When this date ends. The day before can be won on time until then."""
        end = self.start(day + DAY)
        return max(end, self.promised.get(day, end))

    def deadlines(self, now: datetime) -> dict[date, datetime]:
        """The deadlines still ahead, which a change of zone must keep."""
        today = self.today(now)
        near = {today, today + DAY, *self.promised}
        return {day: self.deadline(day) for day in near if self.deadline(day) > now}

    def with_deadlines(self, deadlines: Mapping[date, datetime]) -> Self:
        later = {day: max(at, self.promised.get(day, at)) for day, at in deadlines.items()}
        return replace(self, promised={**self.promised, **later})

    def moved(self, zone: ZoneInfo, now: datetime, *, by_hand: bool) -> "Days":
        """The dates in a new zone. A device's zone applies at once, and a chosen one tomorrow."""
        if zone.key == self.zone.key:
            return self
        today = self.today(now)
        if self.switch and now < start_of(self.switch.day + DAY, self.switch.former):
            # The last choice has not taken effect, so this one just takes its place.
            return replace(self, zone=zone)
        days = Days(zone, ZoneChange(today, self.zone) if by_hand else None, self.deadlines(now))
        return days if by_hand else days.with_deadlines(self._skipped(days, now))

    def _skipped(self, moved: "Days", now: datetime) -> dict[date, datetime]:
        """Keep yesterday open for all of today, if a flight across the date line skipped it."""
        today = moved.today(now)
        yesterday = today - DAY
        gained = self.start(today) - moved.start(today)
        is_skipped = gained >= DAY / 2 and now < self.start(today) + gained
        return {yesterday: moved.deadline(today)} if is_skipped else {}

    def is_switching(self, now: datetime) -> bool:
        return self.switch is not None and now < self.start(self.switch.day + DAY)


def local_date(moment: datetime, zone: ZoneInfo) -> date:
    return moment.astimezone(zone).date()


def start_of(day: date, zone: ZoneInfo) -> datetime:
    # In UTC, because subtracting two times of one zone ignores its clock changes.
    return datetime.combine(day, time(), zone).astimezone(UTC)


def over_everywhere(day: date, now: datetime) -> bool:
    return day < (now.astimezone(UTC) - _LAST_ZONE_LAG).date()


def begun_somewhere(day: date, now: datetime) -> bool:
    return day <= (now.astimezone(UTC) + _FIRST_ZONE_LEAD).date()
