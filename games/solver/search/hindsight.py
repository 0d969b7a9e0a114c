"""Finding where a game was lost."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.position import Position
from games.solver.budget import Budget
from games.solver.search.outline import Outline
from games.solver.search.search import Search
from games.solver.verdict import Verdict


class TurningPoint(NamedTuple):
    lost_from: int
    """This position and all after it are proven lost. It is past the end if none is."""
    before: Verdict
    """The verdict on the position before that one: unwinnable only if there is none."""


def turning_point(
    search: Search, positions: Sequence[Position], budget: Budget, winnable: int = -1
) -> TurningPoint:
    """Work back from the last position, as far as the one at index `winnable`.

    Nothing is wasted by going backwards: each position follows from the one before, so proving
    it lost is part of proving that one lost.
    """
    lost: set[Outline] = set()
    for index in range(len(positions) - 1, winnable, -1):
        outline = Outline.of(positions[index])
        if outline in lost:
            continue
        verdict = (
            Verdict.UNKNOWN if lost and budget.spent else search.decide(positions[index], budget)
        )
        if verdict is not Verdict.UNWINNABLE:
            return TurningPoint(index + 1, verdict)
        lost.add(outline)
    return TurningPoint(winnable + 1, Verdict.WINNABLE if winnable >= 0 else Verdict.UNWINNABLE)
