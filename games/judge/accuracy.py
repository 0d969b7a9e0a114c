"""A mark for a whole game: what its moves cost, for the chances that they had to go wrong."""

import math
from collections.abc import Sequence

from games.engine.history import Attempt
from games.engine.position import Position
from games.judge.findings import Report
from games.solver.lines import positions_along

_STEEPNESS = 30
_GRACE = 5
"""Stakes that every game is credited with, so that one slip in a very short one is not a zero."""


def accuracy_of(start: Position, attempts: Sequence[Attempt], reports: Sequence[Report]) -> float:
    """From 0 to 100. A move that several attempts share counts once."""
    costs: dict[int, float] = {}
    stakes: dict[int, float] = {}
    for attempt, report in zip(attempts, reports, strict=True):
        costs |= {attempt.indexes[at - 1]: cost for at, cost in report.costs.items()}
        left = list(map(_left_to_take, positions_along(start, attempt.moves)))
        excused = set(report.unjudged)
        chances, chance = report.chances, report.first_chance
        for made, index in enumerate(attempt.indexes):
            chance = chances.get(made, chance)
            if left[made + 1] < left[made] and made + 1 not in excused:
                stakes[index] = 2 * math.sqrt(chance * (1 - chance))
    rate = sum(costs.values()) / (sum(stakes.values()) + _GRACE)
    return round(100 * math.exp(-_STEEPNESS * rate), 1)


def _left_to_take(position: Position) -> int:
    """A move that lowers this cannot be reversed in play."""
    return sum(position.down) + len(position.stock) + len(position.waste)
