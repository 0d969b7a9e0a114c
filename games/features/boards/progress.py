"""Whether a player is getting better. Only games of the same difficulty and rules are compared."""

from collections.abc import Sequence
from math import floor, inf
from statistics import fmean
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.engine import Rules
from games.features.boards.record import GameSummary
from games.models import Game, PuzzleTry, Review, Status
from games.models.game import SHUFFLED_KINDS, title_of

FEWEST_GAMES = 10
WINDOW = 20
"""The most games in a point of the chart, and in each half of a comparison."""
CHART_POINTS = 120
_CLEAR_CHANGE = 0.25
_LEVELS = (
    (1500, _("You are an expert at puzzles.")),
    (1250, _("You are strong at puzzles. An expert has 1500.")),
    (1000, _("Everyone starts at 1000, and a strong player has 1250.")),
    (-inf, _("You are still learning. Everyone starts at 1000.")),
)


class Series(NamedTuple):
    """The ended games of one difficulty and one set of rules, oldest first."""

    kind: str
    rules: Rules
    grade: str
    wins: list[bool]

    @property
    def slug(self) -> str:
        return f"{self.kind}-{self.rules.code}-{self.grade}"

    @property
    def title(self) -> str:
        return title_of(self.kind, self.rules, self.grade)

    @property
    def needs(self) -> int:
        """How many more games it takes to say anything."""
        return max(0, FEWEST_GAMES - len(self.wins))

    @property
    def half(self) -> int:
        return min(WINDOW, len(self.wins) // 2)

    @property
    def lately(self) -> int:
        return sum(self.wins[-self.half :])

    @property
    def before(self) -> int:
        return sum(self.wins[-2 * self.half : -self.half])

    @property
    def trend(self) -> str:
        change = (self.lately - self.before) / self.half
        if abs(change) < _CLEAR_CHANGE or abs(self.lately - self.before) < 2:
            return "level"
        return "up" if change > 0 else "down"

    @property
    def points(self) -> str:
        """The win rate over `half` games at a time."""
        return chart_points(self.wins, 0, 1, self.half)


def chart_points(values: Sequence[float], low: float, high: float, window: int = 1) -> str:
    """Means of `window` values at a time, as a line across a 100 by 100 box. Empty for one."""
    if (last := len(values) - window) < 1:
        return ""
    starts = sorted({round(last * step / CHART_POINTS) for step in range(CHART_POINTS + 1)})
    shares = ((at, (fmean(values[at : at + window]) - low) / (high - low)) for at in starts)
    return " ".join(f"{100 * at / last:.1f},{100 - 100 * share:.1f}" for at, share in shares)


def series_of(games: Sequence[GameSummary]) -> list[Series]:
    """The one that was last played comes first."""
    found: dict[tuple[str, Rules, str], list[bool]] = {}
    for game in games:
        if game.kind in SHUFFLED_KINDS and game.status != Status.OPEN and not game.rules.is_vegas:
            level = game.kind, game.rules, game.grade
            found[level] = wins = found.pop(level, [])
            wins.append(game.status == Status.WON)
    return [Series(*level, wins) for level, wins in reversed(found.items())]


class Accuracy(NamedTuple):
    draw: int
    marks: list[float]
    """Oldest first."""

    @property
    def games(self) -> int:
        return len(self.marks[-WINDOW:])

    @property
    def mean(self) -> float:
        return fmean(self.marks[-WINDOW:])

    @property
    def by_tips(self) -> int:
        """What a player who only follows the usual tips scores: see docs/performance.md."""
        return {1: 76, 3: 60}[self.draw]

    @property
    def points(self) -> str:
        return chart_points(self.marks, 0, 100, window=max(3, min(WINDOW, len(self.marks) // 4)))


def accuracies(player: Player) -> list[Accuracy]:
    """One for each draw, since Draw 3 is the harder to play well."""
    reviews = Review.objects.filter(game__in=Game.objects.owned_by(player), accuracy__isnull=False)
    marks: dict[int, list[float]] = {}
    for draw, mark in reviews.order_by("game__ended_at").values_list("game__draw", "accuracy"):
        marks.setdefault(draw, []).append(mark or 0)
    return [Accuracy(*each) for each in sorted(marks.items())]


class PuzzleRecord(NamedTuple):
    ratings: list[float]
    """After each first try."""
    solved: int

    @property
    def rating(self) -> int:
        return round(self.ratings[-1])

    @property
    def level(self) -> str:
        return str(next(name for least, name in _LEVELS if self.rating >= least))

    @property
    def scale(self) -> tuple[int, int, int]:
        """The chart's top, middle and foot."""
        low, high = floor(min(self.ratings) / 100) * 100, (floor(max(self.ratings) / 100) + 1) * 100
        return high, (low + high) // 2, low

    @property
    def points(self) -> str:
        return chart_points(self.ratings, self.scale[2], self.scale[0])


def puzzle_record(player: Player) -> PuzzleRecord | None:
    tries = list(PuzzleTry.objects.owned_by(player).values_list("rating", "solved"))
    return (
        PuzzleRecord(
            [rating for rating, _solved in tries], sum(solved for _rating, solved in tries)
        )
        if tries
        else None
    )
