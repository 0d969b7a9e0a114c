"""The exact solver: a verdict for any position, with a line when it can be won."""

from typing import NamedTuple

from games.engine.moves import Line
from games.engine.position import Position
from games.solver.budget import Budget
from games.solver.verdict import Verdict
from games.solver.warmup import warm

_TIDY_SECONDS = 1.0


class Solution(NamedTuple):
    verdict: Verdict
    line: Line
    seconds: float


def solve(position: Position, seconds: float, *, short: bool = False) -> Solution:
    """Decide within `seconds` of this thread's CPU time. A `short` line may take a second more."""
    warm()
    from games.solver.search.search import Search
    from games.solver.search.tidy import tidy

    budget, search = Budget(cpu=seconds), Search(position)
    verdict = search.decide(position, budget)
    line = search.line(position) if verdict is Verdict.WINNABLE else ()
    if line and short:
        line = tidy(search, position, line, Budget(cpu=_TIDY_SECONDS))
    return Solution(verdict, line, budget.cpu_used)
