"""Could that game have been won, and which move lost it?"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from games.engine.moves import Line, Move
from games.engine.position import Position
from games.solver.budget import Budget
from games.solver.lines import positions_along, wins, without_loops
from games.solver.verdict import Verdict
from games.solver.warmup import warm

SECONDS = 3.0
_TIDY_SECONDS = 0.5


class Outcome(StrEnum):
    NEVER = "never"
    LOST = "lost"
    ALIVE = "alive"
    UNKNOWN = "unknown"


class Hindsight(NamedTuple):
    outcome: Outcome
    lost_at: int | None
    """The number, from 1, of the move that lost the game, or 0 if it could never be won."""
    instead: Move | None
    line: Line
    """A tidy win from the deal, if one is known."""


def review(
    start: Position, moves: Sequence[Move], seconds: float = SECONDS, known: Sequence[Move] = ()
) -> Hindsight:
    """Judge a game within `seconds` of CPU time, and up to a second more to tidy its lines."""
    positions = positions_along(start, moves)
    warm()
    from games.solver.search.hindsight import turning_point
    from games.solver.search.search import Search
    from games.solver.search.tidy import tidy

    search, budget = Search(start), Budget(cpu=seconds)
    line = tuple(known) if wins(start, known) else ()
    on_line = {at: index for index, at in enumerate(positions_along(start, line))} if line else {}
    shared = max((index for index, at in enumerate(positions) if at in on_line), default=-1)
    lost_from, before = turning_point(search, positions, budget, shared)
    if before is Verdict.UNWINNABLE:
        return Hindsight(Outcome.NEVER, 0, None, ())

    outcome, lost_at, instead = Outcome.UNKNOWN, None, None
    if before is Verdict.WINNABLE:
        last = positions[lost_from - 1]
        rest = line[on_line[last] :] if last in on_line else search.line(last)
        outcome = Outcome.ALIVE
        if lost_from < len(positions):
            rest = tidy(search, last, rest, Budget(cpu=_TIDY_SECONDS))
            outcome, lost_at, instead = Outcome.LOST, lost_from, rest[0]
        line = without_loops(start, (*moves[: lost_from - 1], *rest))
    elif not line:
        verdict = search.decide(start, Budget(cpu=_TIDY_SECONDS))
        if verdict is Verdict.UNWINNABLE:
            return Hindsight(Outcome.NEVER, 0, None, ())
        line = search.line(start) if verdict is Verdict.WINNABLE else ()
    if line:
        line = tidy(search, start, line, Budget(cpu=_TIDY_SECONDS))
    return Hindsight(outcome, lost_at, instead, line)
