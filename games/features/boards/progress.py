"""Whether a player is getting better. Only games of one difficulty and draw are compared."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from accounts.models import Player
from games.features.boards.record import GameSummary
from games.models import Game, Review, Status
from games.models.game import SHUFFLED_KINDS, title_of

FEWEST_GAMES = 10
WINDOW = 20
"""The most games in a point of the chart, and in each half of a comparison."""
CHART_POINTS = 120
_CLEAR_CHANGE = 0.25


class Series(NamedTuple):
    """The ended games of one difficulty and draw, oldest first."""

    kind: str
    draw: int
    grade: str
    wins: list[bool]

    @property
    def slug(self) -> str:
        return f"{self.kind}-{self.draw}-{self.grade}"

    @property
    def title(self) -> str:
        return title_of(self.kind, self.draw, self.grade)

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
        """The win rate over `half` games at a time, as a line across a 100 by 100 box."""
        last = len(self.wins) - self.half
        starts = sorted({round(last * step / CHART_POINTS) for step in range(CHART_POINTS + 1)})
        rates = ((at, fmean(self.wins[at : at + self.half])) for at in starts)
        return " ".join(f"{100 * at / last:.1f},{100 - 100 * rate:.1f}" for at, rate in rates)


def series_of(games: Sequence[GameSummary]) -> list[Series]:
    """The one that was last played comes first."""
    found: dict[tuple[str, int, str], list[bool]] = {}
    for game in games:
        if game.kind in SHUFFLED_KINDS and game.status != Status.OPEN:
            level = game.kind, game.draw, game.grade
            found[level] = wins = found.pop(level, [])
            wins.append(game.status == Status.WON)
    return [Series(*level, wins) for level, wins in reversed(found.items())]


class Accuracy(NamedTuple):
    draw: int
    mean: float
    games: int


def accuracies(player: Player) -> list[Accuracy]:
    """Over the latest reviewed games of each draw, since Draw 3 is the harder to play well."""
    reviews = Review.objects.filter(game__in=Game.objects.owned_by(player), accuracy__isnull=False)
    marks: dict[int, list[float]] = {}
    for draw, mark in reviews.order_by("-game__ended_at").values_list("game__draw", "accuracy"):
        marks.setdefault(draw, []).append(mark or 0)
    latest = {draw: each[:WINDOW] for draw, each in sorted(marks.items())}
    return [Accuracy(draw, fmean(each), len(each)) for draw, each in latest.items()]
