"""The daily deal, and how each player did at it."""

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import Player
from accounts.preferences import GRADES
from games.models.game import Deal, Game
from games.models.owned import Owned


class DailyDeal(models.Model):
    date = models.DateField(primary_key=True)
    deal = models.OneToOneField(Deal, models.PROTECT)
    line = models.TextField()
    difficulty = models.CharField(max_length=6)
    win_rate = models.FloatField()
    """The share of its tries that the simulated player won."""
    dealt = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(name="daily_won_of_dealt", condition=Q(won__lte=F("dealt")))
        ]

    def __str__(self) -> str:
        return self.date.isoformat()

    @property
    def level_name(self) -> str:
        return str(GRADES[self.difficulty])


class Tier(models.IntegerChoices):
    """How the day's board groups its wins, before it orders them by time."""

    CLEAN = 0, "Clean"
    UNHINTED = 1, "No hints"
    HINTED = 2, "Hints"
    TOO_QUICK = 3, "Not ranked"


class DailyResult(models.Model):
    """Made when the deal is dealt. It keeps what depended on the player's time zone at the time."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    daily = models.ForeignKey(DailyDeal, models.PROTECT)
    game = models.OneToOneField(Game, models.CASCADE)
    begun_on_day = models.BooleanField()
    won = models.BooleanField(default=False)
    on_time = models.BooleanField(default=False)
    hinted = models.BooleanField(default=False)
    seconds = models.PositiveIntegerField(default=0)
    tier = models.PositiveSmallIntegerField(choices=Tier, default=Tier.UNHINTED)

    objects = Owned["DailyResult"].as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["daily", "tier", "seconds", "id"],
                condition=Q(won=True),
                name="daily_winners",
            )
        ]
        constraints = [
            models.UniqueConstraint(name="one_result_a_date", fields=["player", "daily"]),
            models.CheckConstraint(
                name="on_time_is_a_win", condition=Q(on_time=False) | Q(won=True, begun_on_day=True)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.daily_id}"

    @staticmethod
    def tier_of(game: Game) -> Tier:
        if not game.is_timed_by_hand:
            return Tier.TOO_QUICK
        return Tier.CLEAN if game.is_clean else Tier.HINTED if game.all_hints else Tier.UNHINTED

    @property
    def is_clean(self) -> bool:
        return self.tier == Tier.CLEAN

    @property
    def is_ranked(self) -> bool:
        return self.tier != Tier.TOO_QUICK


class Streak(models.Model):
    """A player's latest run of on-time wins, worked out from their results for the board."""

    player = models.OneToOneField(Player, models.CASCADE)
    length = models.PositiveIntegerField()
    lapses_at = models.DateTimeField()
    sure_until = models.DateTimeField(null=True, blank=True)
    recount_at = models.DateTimeField(null=True, blank=True)

    FIGURES = ("length", "lapses_at", "sure_until", "recount_at")

    objects = Owned["Streak"].as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["-length", "id", "lapses_at"], name="longest_streaks"),
            models.Index(
                fields=["recount_at"], condition=Q(recount_at__isnull=False), name="streaks_due"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.length}"

    @property
    def is_at_stake(self) -> bool:
        return self.sure_until is not None and self.sure_until <= timezone.now()


class PlayerDays(models.Model):
    """The zone that a player's dates go by, kept from their first daily or choice of zone."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    zone = models.CharField(max_length=64)
    switched_on = models.DateField(null=True, blank=True)
    former_zone = models.CharField(max_length=64, blank=True)
    promised = models.JSONField(default=dict, blank=True)

    objects = Owned["PlayerDays"].as_manager()

    def __str__(self) -> str:
        return self.zone
