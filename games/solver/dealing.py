"""Finding a deal that is proven winnable, without keeping anyone waiting."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.cards import Deck
from games.engine.moves import Line
from games.engine.position import Position
from games.engine.ruleset import Rules
from games.solver.budget import Budget
from games.solver.lines import wins
from games.solver.tips import win_by_tips
from games.solver.verdict import Verdict
from games.solver.warmup import ready

_POSITIONS = 20_000


class NoneFound(LookupError):
    """The candidates ran out."""


class Proven(NamedTuple):
    index: int  # type: ignore[assignment]  # It hides tuple.index, which nothing uses.
    deal: Deck
    line: Line


def first_winnable(candidates: Iterable[Deck], draw: int, passes: int | None = None) -> Proven:
    """The first candidate that a short search wins, or the tips win until the solver is ready."""
    for index, deal in enumerate(candidates):
        if line := proven_line(Position.dealt(deal, Rules(draw, passes))):
            return Proven(index, deal, line)
    raise NoneFound("None of the deals was proven winnable.")


def proven_line(start: Position) -> Line:
    """A win that the engine has replayed, or no moves if none was found quickly."""
    line = _searched(start) if ready() else win_by_tips(start)
    return line if wins(start, line) else ()


def _searched(start: Position) -> Line:
    from games.solver.search.search import Search

    search = Search(start)
    verdict = search.decide(start, Budget(positions=_POSITIONS))
    return search.line(start) if verdict is Verdict.WINNABLE else ()
