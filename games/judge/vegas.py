"""What a Vegas deal could have paid: to the coach, and to a player who sees every card."""

from typing import NamedTuple

from games import coach
from games.engine.moves import Line
from games.engine.position import Position
from games.engine.rules import play_all
from games.solver.cards_home import most_home
from games.solver.solve import solve


class Yardsticks(NamedTuple):
    coach: Line
    best: Line
    proven: bool
    """Whether no line sends more cards home than `best`."""


def yardsticks(start: Position, seconds: float) -> Yardsticks:
    """The solver has `seconds` of CPU time."""
    played = coach.play(start)
    home, best, proven = most_home(start, seconds)
    if play_all(start, best).won:
        best = solve(start, seconds, short=True).line or best
    elif play_all(start, played).cards_home > home:
        best = played
    return Yardsticks(played, best, proven or play_all(start, best).won)
