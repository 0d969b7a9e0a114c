"""The most cards that can reach the foundations, with every card known."""

from typing import NamedTuple

from games.engine.cards import PACK
from games.engine.moves import Line
from games.engine.position import Position
from games.solver.budget import Budget
from games.solver.lines import without_loops
from games.solver.verdict import Verdict
from games.solver.warmup import warm

_FIRST_TRY = 20_000
"""Positions in which to look for a win, which the rising search is slow to find."""


class MostHome(NamedTuple):
    home: int
    line: Line
    proven: bool
    """Whether no line does better."""


def most_home(position: Position, seconds: float) -> MostHome:
    """The best that is found within `seconds` of this thread's CPU time."""
    warm()
    return most_home_within(position, Budget(cpu=seconds))


def most_home_within(position: Position, budget: Budget) -> MostHome:
    """Ask for one card more than the best so far, until that is proven impossible.

    A position that falls short of one aim falls short of the next, so no proof is made twice.
    """
    from games.solver.search.expand import Take, expand
    from games.solver.search.search import Search

    search = Search(position)
    if search.decide(position, Budget(positions=_FIRST_TRY)) is Verdict.WINNABLE:
        return MostHome(len(PACK), without_loops(position, search.line(position)), proven=True)
    search, verdict = Search(position), Verdict.WINNABLE
    home, takes = position.cards_home, list[Take]()
    while verdict is Verdict.WINNABLE and home < len(PACK):
        search.aim_for(home + 1)
        if (verdict := search.decide(position, budget)) is Verdict.WINNABLE:
            home, takes = search.cards_home, search.takes()
    line = expand(position, takes, home) if home > position.cards_home else ()
    return MostHome(home, without_loops(position, line), verdict is not Verdict.UNKNOWN)
