"""Won of dealt, on the site and with real cards."""

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import Player
from games.models.game import Kind, title_of


class Tally(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    kind = models.CharField(max_length=8, choices=Kind)
    draw = models.PositiveSmallIntegerField()
    dealt = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    rank = models.FloatField(default=0)
    """The lower end of a 95% confidence interval on the win rate."""

    class Meta:
        indexes = [models.Index(fields=["kind", "draw", "-rank", "id"], name="tally_board")]
        constraints = [
            models.UniqueConstraint(name="one_tally_of_a_kind", fields=["player", "kind", "draw"]),
            models.CheckConstraint(name="won_of_dealt", condition=Q(won__lte=F("dealt"))),
        ]

    def __str__(self) -> str:
        return f"{self.won:,} of {self.dealt:,}"

    @property
    def title(self) -> str:
        return title_of(self.kind, self.draw)

    @property
    def slug(self) -> str:
        return f"{self.kind}-{self.draw}"

    @property
    def percent(self) -> int:
        return round(100 * self.won / self.dealt) if self.dealt else 0


class PackMatch(models.Model):
    """One deal of a real pack, as the player reports it."""

    player = models.ForeignKey(Player, models.CASCADE)
    started_at = models.DateTimeField(default=timezone.now)
    came_out = models.BooleanField(null=True)
    """None while the match is on."""

    def __str__(self) -> str:
        return {None: "In play", True: "Came out", False: "Did not come out"}[self.came_out]

    @property
    def state(self) -> str:
        return {None: "on", True: "won", False: "lost"}[self.came_out]
