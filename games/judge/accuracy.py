"""A mark for a whole game: how often and how badly moves cost, for each card brought into play."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from games.engine.history import Attempt
from games.engine.position import Position
from games.judge.findings import Report
from games.solver.lines import positions_along

_STEEPNESS = 13
_GRACE = 2
"""Cards that every game is credited with, so that one slip in a very short one is not a zero."""
_WASTED = 0.0004
"""What a move that only reverses others counts as. It loses time and points, but no chance."""


def accuracy_of(start: Position, attempts: Sequence[Attempt], reports: Sequence[Report]) -> float:
    """From 0 to 100. A move that several attempts share counts once."""
    costs: dict[int, float] = {}
    takes: set[int] = set()
    for attempt, report in zip(attempts, reports, strict=True):
        positions = positions_along(start, attempt.moves)
        slips = dict.fromkeys(set(_wasted(positions)).difference(report.unjudged), _WASTED)
        costs |= {attempt.indexes[at - 1]: cost for at, cost in (slips | report.costs).items()}
        left = map(_left_to_take, positions)
        taking = {at for at, (before, after) in enumerate(pairwise(left), 1) if after < before}
        takes |= {attempt.indexes[at - 1] for at in taking.difference(report.unjudged)}
    return mark(costs.values(), len(takes))


def mark(costs: Iterable[float], cards: int) -> float:
    """Roots, since many slips say more about a player than one that happens to be dear."""
    return round(100 * math.exp(-_STEEPNESS * sum(map(math.sqrt, costs)) / (cards + _GRACE)), 1)


def _wasted(positions: Sequence[Position]) -> Iterator[int]:
    """The numbers of the moves that lay the piles out as they have lain before."""
    earlier = set()
    for at, (before, after) in enumerate(pairwise(positions), 1):
        earlier.add(was := (before.piles, _left_to_take(before)))
        if was != (now := (after.piles, _left_to_take(after))) and now in earlier:
            yield at


def _left_to_take(position: Position) -> int:
    """A move that lowers this cannot be reversed in play."""
    return sum(position.down) + len(position.stock) + len(position.waste)
