"""The review of a Vegas game: what the player took, what the coach takes, and the most possible."""

from typing import NamedTuple

from games import tasks
from games.engine import Line, finishing_line, play_all, read_moves
from games.engine.scoring import vegas_score
from games.features.play.history import standing_moves
from games.models import Game
from games.solver.review import SECONDS


class Result(NamedTuple):
    moves: Line
    home: int

    @property
    def score(self) -> int:
        return vegas_score(self.home)


class Comparison(NamedTuple):
    own: Result
    coach: Result
    best: Result
    proven: bool
    """Whether nothing could do better than `best`."""

    def named(self, name: str | None) -> Result:
        """The player's own, unless "coach" or "best" is named."""
        return {"coach": self.coach, "best": self.best}.get(name or "", self.own)


def comparison_for(game: Game) -> Comparison:
    played, found, proven = tasks.vegas_yardsticks.ask(game.start.to_text(), SECONDS)
    moves = standing_moves(game)
    if game.is_won:
        moves += finishing_line(play_all(game.start, moves)) or ()
    lines = moves, read_moves(played), read_moves(found)
    own, coach, best = (Result(line, play_all(game.start, line).cards_home) for line in lines)
    return Comparison(own, coach, own if own.home > best.home else best, proven or game.is_won)
