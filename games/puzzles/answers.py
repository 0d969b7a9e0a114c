"""Whether a try is as good as the solution. Only seen cards come in here."""

from typing import NamedTuple

from games import coach
from games.engine.moves import Line, cards_moved
from games.engine.position import STOCK
from games.engine.seen import Seen

AS_GOOD = 0.05
"""A line passes if its chance is no further than this below the solution's."""
MOST_CARD_MOVES = 5
_SAMPLES, _SALT = 256, 4


class Answer(NamedTuple):
    is_right: bool
    chance: float
    best: float
    """The solution's chance."""


def is_complete(seen: Seen, line: Line) -> bool:
    """Whether its last move, and no other, shows a new card."""
    return seen.until_new(line) == line and seen.shows_new(line)


def can_be_set(seen: Seen, solution: Line) -> bool:
    """Whether a player could find it in a minute. With more stock to see, a draw would do."""
    is_short = 0 < cards_moved(solution) <= MOST_CARD_MOVES
    return is_short and None not in seen.places[STOCK] and is_complete(seen, solution)


def check_answer(seen: Seen, line: Line, solution: Line, slack: float = AS_GOOD) -> Answer:
    tried, best = coach.weigh(seen, [line, solution], _SAMPLES, _SALT)
    is_right = is_complete(seen, line) and best.chance - tried.chance <= slack
    return Answer(is_right, tried.chance, best.chance)
