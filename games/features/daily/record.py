"""A player's dailies as the pages show them: streaks, crowns, trophies and the calendar."""

from calendar import Calendar, monthrange
from collections import Counter
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone
from django.utils.formats import get_format
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.features.daily import results, streaks
from games.features.daily.days import DAY, Days
from games.models import DailyResult, Game, Status


class Mark(StrEnum):
    CROWN = "crown"
    LATE = "late"
    BEGUN = "begun"
    WAITING = "waiting"
    CLOSED = "closed"


WORDS = {
    Mark.CROWN: _("Won on time"),
    Mark.LATE: _("Won late"),
    Mark.BEGUN: _("Started"),
    Mark.WAITING: _("Not played"),
}
METALS = {"bronze": _("Bronze"), "silver": _("Silver"), "gold": _("Gold")}


class Day(NamedTuple):
    date: date
    mark: Mark

    @property
    def words(self) -> str:
        return str(WORDS[self.mark])


class Month(NamedTuple):
    weeks: list[list[Day | None]]
    crowns: int
    days: int

    @property
    def weekdays(self) -> list[date]:
        """One whole week, for the headings."""
        return [day.date for day in self.weeks[1] if day]

    @property
    def full(self) -> bool:
        return self.crowns == self.days


class Trophy(NamedTuple):
    month: date
    crowns: int

    @property
    def days(self) -> int:
        return monthrange(self.month.year, self.month.month)[1]

    @property
    def steps(self) -> dict[int, str]:
        """The crowns that each metal takes."""
        return {10: "bronze", 20: "silver", self.days: "gold"}

    def within_reach(self, first_day: date) -> dict[int, str]:
        """The steps that the month has enough deals for. The site's first month has fewer."""
        deals = max(self.crowns, self.days - max(0, (first_day - self.month).days))
        return {crowns: metal for crowns, metal in self.steps.items() if crowns <= deals}

    @property
    def metal(self) -> str:
        """The best that the month has earned, if any."""
        return self.steps.get(max((n for n in self.steps if n <= self.crowns), default=0), "")

    @property
    def metal_name(self) -> str:
        return str(METALS[self.metal])


class DailyRecord:
    def __init__(self, player: Player, days: Days) -> None:
        self._player, self._now = player, timezone.now()
        self.days, self.today = days, days.today(self._now)
        self._results = results.by_date(player)
        self._latest = streaks.latest_streak(self._results, self.days, self._now)
        self.marks = {
            day: Mark.CROWN if result.on_time else Mark.LATE if result.won else Mark.BEGUN
            for day, result in self._results.items()
        }

    @property
    def follows_device(self) -> bool:
        return not self._player.preferences.time_zone and not self.days.is_switching(self._now)

    def can_open(self, day: date, first_day: date) -> bool:
        # A date that was begun further east stays open after a flight west.
        return day in self.marks or first_day <= day <= self.today

    def is_current(self, day: date) -> bool:
        """Whether a game begun now is begun on its day."""
        return self._now < self.days.deadline(day)

    def can_be_on_time(self, day: date) -> bool:
        return self._now < streaks.chance_ends(day, self._results.get(day), self.days)

    def in_grace(self, day: date) -> bool:
        """Whether this is an earlier daily that was begun and can still be won on time."""
        return day < self.today and day in self.marks and self.can_be_on_time(day)

    @property
    def at_stake(self) -> date | None:
        """The earlier date whose deal must be won to keep the streak."""
        run = self._latest
        return run.needs if run and run.sure_until <= self._now < run.lapses_at else None

    @property
    def next_to_play(self) -> date:
        """Today, unless a move east skipped a date that the streak needs."""
        needs = self.at_stake
        return needs if needs and needs not in self.marks else self.today

    @cached_property
    def _runs(self) -> list[list[date]]:
        """The dates of each streak, earliest first. Every figure of a streak is read from these.

        The latest may pass over a day that can still be won on time.
        """
        if self._latest is None:
            return []
        wins = sorted(day for day, mark in self.marks.items() if mark == Mark.CROWN)
        earlier, latest = wins[: -self._latest.length], wins[-self._latest.length :]
        return [*streaks.runs(earlier), latest]

    @property
    def streaks(self) -> streaks.Streaks:
        is_running = self._latest and self._now < self._latest.lapses_at
        best = max(map(len, self._runs), default=0)
        return streaks.Streaks(len(self._runs[-1]) if is_running else 0, best)

    def streak_after(self, win: Game) -> int:
        """The streak as this daily's win left it, or 0 for a late win."""
        run = next((run for run in self._runs if win.daily_id in run), None)
        if run is None:
            return 0
        wins = DailyResult.objects.filter(player=win.player_id, on_time=True)
        wins = wins.filter(daily__gte=run[0], daily__lte=run[-1])
        return wins.filter(game__ended_at__lte=win.ended_at).count()

    @property
    def crowns(self) -> int:
        return sum(mark != Mark.BEGUN for mark in self.marks.values())

    @cached_property
    def _crowns_by_month(self) -> Counter[date]:
        return Counter(day.replace(day=1) for day, mark in self.marks.items() if mark != Mark.BEGUN)

    def trophy(self, month: date) -> Trophy:
        return Trophy(month, self._crowns_by_month[month])

    @property
    def shelf(self) -> list[Trophy]:
        """The latest month comes first."""
        months = sorted(self._crowns_by_month, reverse=True)
        return [trophy for trophy in map(self.trophy, months) if trophy.metal]

    def trophy_won_with(self, game: Game) -> Trophy | None:
        """The trophy that this daily's crown was the last one needed for."""
        assert game.daily_id
        month = game.daily_id.replace(day=1)
        if not self.trophy(month).metal:
            return None
        wins = Game.objects.filter(player=game.player_id, status=Status.WON, daily__gte=month)
        wins = wins.filter(daily__lt=(month + 31 * DAY).replace(day=1))
        in_order = list(wins.order_by("ended_at", "pk").values_list("pk", flat=True))
        trophy = Trophy(month, in_order.index(game.pk) + 1 if game.pk in in_order else 0)
        return trophy if trophy.crowns in trophy.steps else None

    def month(self, month: date, first_day: date) -> Month:
        first_weekday = (get_format("FIRST_DAY_OF_WEEK") - 1) % 7  # Django counts from Sunday.
        weeks = [
            [self._day(day, first_day) if day.month == month.month else None for day in week]
            for week in Calendar(first_weekday).monthdatescalendar(month.year, month.month)
        ]
        marks = [day.mark for week in weeks for day in week if day]
        return Month(weeks, marks.count(Mark.CROWN) + marks.count(Mark.LATE), len(marks))

    def _day(self, day: date, first_day: date) -> Day:
        if not self.can_open(day, first_day):
            return Day(day, Mark.CLOSED)
        return Day(day, self.marks.get(day, Mark.WAITING))
