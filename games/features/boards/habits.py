"""A player's costliest habit, from the mistakes that their reviews found."""

from typing import NamedTuple

from accounts.models import Player
from games.judge import Theme
from games.judge.habits import costliest
from games.models import Game, Mistake

FEWEST_GAMES, MOST_GAMES = 5, 20


class Habit(NamedTuple):
    reviewed: int
    """How many games were looked at."""
    theme: Theme | None = None
    games: tuple[Game, ...] = ()
    """Those in which it showed, newest first."""

    @property
    def needs(self) -> int:
        return max(0, FEWEST_GAMES - self.reviewed)


def habit_of(player: Player) -> Habit:
    """The theme that has cost the most in the latest reviewed games, if it came up in several."""
    reviewed = Game.objects.owned_by(player).filter(
        review__has_lessons=True, review__accuracy__isnull=False
    )
    games = list(reviewed.order_by("-ended_at", "-pk")[:MOST_GAMES])
    if len(games) < FEWEST_GAMES:
        return Habit(len(games))
    faults = list(Mistake.objects.filter(game__in=games).values_list("game", "theme", "cost"))
    worst = costliest(faults)
    shown_in = {game for game, theme, _ in faults if theme == worst}
    return Habit(len(games), worst, tuple(game for game in games if game.pk in shown_in))
