"""Won of dealt, on the site and with real cards."""

from datetime import date

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from games.models.game import Kind, title_of
from games.models.owned import Owned
from games.models.ruled import RULE_COLUMNS, Ruled

ALL_TIME = 0


def month_number(day: date) -> int:
    """As in 202605."""
    return 100 * day.year + day.month


def month_of(number: int) -> date:
    """The first day of the month with this number."""
    return date(number // 100, number % 100, 1)


class WonOfDealt(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    dealt = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    rank = models.FloatField(default=0)
    """The lower end of a 95% confidence interval on the win rate."""

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return _("{won} of {dealt}").format(won=intcomma(self.won), dealt=intcomma(self.dealt))

    @property
    def percent(self) -> int:
        """100 only if every deal was won, and 0 only if none was."""
        if not self.won:
            return 0
        return max(1, min(round(100 * self.won / self.dealt), 99 + (self.won == self.dealt)))


class Tally(WonOfDealt, Ruled):
    kind = models.CharField(max_length=8, choices=Kind)

    objects = Owned["Tally"].as_manager()

    class Meta:
        verbose_name_plural = "tallies"
        indexes = [models.Index(fields=["kind", "draw", "-rank", "id"], name="tally_board")]
        constraints = [
            models.UniqueConstraint(
                name="one_tally_of_a_kind", fields=["player", "kind", *RULE_COLUMNS]
            ),
            models.CheckConstraint(name="won_of_dealt", condition=Q(won__lte=F("dealt"))),
        ]

    @property
    def title(self) -> str:
        return title_of(self.kind, self.rules)

    @property
    def slug(self) -> str:
        return f"{self.kind}-{self.rules.code}"


class CleanTally(WonOfDealt):
    """Clean wins of the Winnable deals that were dealt to this very player."""

    draw = models.PositiveSmallIntegerField()
    grade = models.CharField(max_length=6)
    month = models.PositiveIntegerField()
    """The month in UTC in which the deals began to count, or ALL_TIME."""

    objects = Owned["CleanTally"].as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["month", "draw", "grade", "-rank", "id"],
                condition=Q(won__gt=0),
                name="clean_board",
            )
        ]
        constraints = [
            models.UniqueConstraint(
                name="one_clean_tally", fields=["player", "month", "draw", "grade"]
            ),
            models.CheckConstraint(name="clean_of_dealt", condition=Q(won__lte=F("dealt"))),
        ]


class PackMatch(models.Model):
    """One deal of a real pack, as the player reports it."""

    player = models.ForeignKey(Player, models.CASCADE)
    started_at = models.DateTimeField(default=timezone.now)
    came_out = models.BooleanField(null=True)
    """None while the match is on."""

    objects = Owned["PackMatch"].as_manager()

    def __str__(self) -> str:
        return {None: _("Playing"), True: _("Won"), False: _("Lost")}[self.came_out]

    @property
    def state(self) -> str:
        return {None: "on", True: "won", False: "lost"}[self.came_out]
