"""Puzzles, players' tries at them, and the mistakes that reviews find."""

from datetime import timedelta
from typing import Any, Self

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.engine import PACK, Line, Move, Position, Seen, read_moves, write_moves
from games.models.daily import DailyDeal
from games.models.game import COUNTED_KINDS, Game, Status
from games.models.owned import Owned


class Exercise(models.Model):
    """A position to find the best line in. It holds only the cards that had been seen."""

    position = models.CharField(max_length=80)
    """The unknown cards fill its gaps in the order of the pack."""
    unknown = models.BigIntegerField()
    """A bit for each card."""
    solution = models.TextField()
    worse_move = models.CharField(max_length=7, blank=True)
    """The move that was made, or that tempts. Empty where the table looks stuck."""
    theme = models.CharField(max_length=11)

    class Meta:
        abstract = True

    @classmethod
    def of(cls, seen: Seen, solution: Line, worse: Move | None, theme: str, **fields: Any) -> Self:
        return cls(
            position=seen.imagined().to_text(),
            unknown=sum(1 << card for card in seen.unknown),
            solution=write_moves(solution),
            worse_move=str(worse or ""),
            theme=str(theme),
            **fields,
        )

    @property
    def seen(self) -> Seen:
        known = (card for card in PACK if not self.unknown >> card & 1)
        return Seen.of(Position.from_text(self.position), known)

    @property
    def worse(self) -> Move | None:
        return next(iter(read_moves(self.worse_move)), None)


class Puzzle(Exercise):
    key = models.CharField(max_length=16, unique=True)
    draw = models.PositiveSmallIntegerField()
    rating = models.FloatField(db_index=True)
    spread = models.FloatField()

    def __str__(self) -> str:
        return self.key


class PuzzleTry(models.Model):
    """A player's first try at a puzzle. Their rating follows from these rows, in order."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT)
    at = models.DateTimeField(default=timezone.now)
    line = models.TextField(blank=True)
    """Empty if they asked for the answer."""
    solved = models.BooleanField()
    puzzle_rating = models.FloatField()
    puzzle_spread = models.FloatField()
    """The puzzle's, before the try."""
    rating = models.FloatField()
    spread = models.FloatField()
    """The player's, after it."""

    objects = Owned["PuzzleTry"].as_manager()

    class Meta:
        ordering = ("at", "pk")
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_try")]

    def __str__(self) -> str:
        return self.line


class Mistakes(models.QuerySet["Mistake"]):
    def drills_for(self, player: Player) -> Self:
        """None with the cards of a live daily, or of a counted game that is open."""
        games = Game.objects.owned_by(player)
        dailies = DailyDeal.objects.filter(date__gte=timezone.now().date() - timedelta(days=1))
        drills = self.filter(game__in=games, is_drill=True)
        for in_play in (dailies, games.filter(status=Status.OPEN, kind__in=COUNTED_KINDS)):
            drills = drills.exclude(game__deal__cards__in=in_play.values("deal__cards"))
        return drills


class Mistake(Exercise):
    """A lesson from a game's review: a costly move, or the move that was missed at the end."""

    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    cost = models.FloatField()
    is_drill = models.BooleanField()
    """Whether it is clear and short enough to be set as a puzzle."""
    tried_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True)
    """When a drill that was failed comes back."""

    objects = Mistakes.as_manager()

    class Meta:
        ordering = ("pk",)
        constraints = [
            models.UniqueConstraint(fields=["game", "position"], name="one_lesson_a_position")
        ]

    def __str__(self) -> str:
        return self.theme
