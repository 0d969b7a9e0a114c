"""The move to suggest: one that keeps the win, and that a good player would make."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from games.engine.moves import DRAW, Line, Move
from games.engine.position import Position
from games.engine.rules import IllegalMove, legal_moves, play
from games.solver.budget import Budget
from games.solver.lines import positions_along, without_loops
from games.solver.reasons import reason_for
from games.solver.search.outline import Outline
from games.solver.tips import by_tips
from games.solver.verdict import Verdict
from games.solver.warmup import ready
from games.wording import HintText, Refusal, Text, paragraph

# Seconds of CPU, both counted from the start of the call.
_SEARCH_SECONDS = 0.6
_ALL_SECONDS = 0.8


class Plan(NamedTuple):
    """A winning line."""

    start: Position
    line: Line

    def positions(self) -> list[Position]:
        """The start, and the position after each move. A faulty plan has none."""
        try:
            along = positions_along(self.start, self.line)
        except IllegalMove:
            return []
        return along if along[-1].won else []

    def indexes(self) -> dict[Position, int]:
        """Each of its positions, with how far along it last comes."""
        return {position: index for index, position in enumerate(self.positions())}


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None
    reason: Text
    undo: int | None
    """In a lost game, how many moves back the last position proven winnable is."""
    plan: Plan | None
    """What to hand back with the next request."""


class _Clock(NamedTuple):
    searching: Budget
    overall: Budget


def advise(
    start: Position, moves: Sequence[Move], plan: Plan | None = None, score: int = 0
) -> Hint:
    """A hint for the position after `moves`, within a second. `score` is what it can cost."""
    history = positions_along(start, moves)
    hint = _decide(history, moves, plan)
    if hint.move is None:
        return hint
    reason = reason_for(history[-1], hint.move, score)
    doubt = HintText.UNSURE() if hint.verdict is Verdict.UNKNOWN else None
    return hint._replace(reason=paragraph(reason, doubt))


def _decide(history: list[Position], moves: Sequence[Move], plan: Plan | None) -> Hint:
    clock = _Clock(Budget(cpu=_SEARCH_SECONDS), Budget(cpu=_ALL_SECONDS))
    start = history[0]
    position = history[-1]
    if position.won:
        return Hint(Verdict.WINNABLE, None, Refusal.WON(), None, plan)
    onward = plan.indexes() if plan else {}
    rest = plan.line[onward[position] :] if plan and position in onward else ()
    # Only a plan from the deal itself can be a raw line. Any other came from an earlier hint.
    if rest and plan and (plan.start != start or not ready()):
        return _follow(rest, plan)
    if not ready():
        return _unsure(history, plan)

    from games.solver.search.hindsight import turning_point
    from games.solver.search.search import Search
    from games.solver.search.tidy import tidy

    search = Search(start)
    if not rest:
        planned = max((index for index, at in enumerate(history) if at in onward), default=-1)
        lost_from, before = turning_point(search, history, clock.searching, planned)
        if lost_from < len(history):
            last = lost_from - 1 if before is Verdict.WINNABLE else planned
            return _lost(len(moves) - last if last >= 0 else None, lost_from == 0, plan)
        if before is Verdict.UNKNOWN:
            return _unsure(history, plan)
        if plan is None and (resumed := _resumed(history, clock)):
            return _follow(resumed, Plan(position, resumed))
        rest = search.line(position)
    rest = tidy(search, position, rest, clock.overall)
    if clock.overall.spent:
        # It may still be raw, so it goes back as a plan from the deal, to be tidied next time.
        return _follow(rest, Plan(start, without_loops(start, tuple(moves)) + rest))
    return _follow(rest, Plan(position, rest))


def _resumed(history: list[Position], clock: _Clock) -> Line:
    """The rest of the tidy line from the last irreversible move, if play has kept to it.

    That line is the same each time, so hints without a plan cannot lead each other in circles.
    """
    from games.solver.search.search import Search
    from games.solver.search.tidy import tidy

    # The loose cards only ever gain members, so their masks are in order.
    loose = Outline.of(history[-1]).loose
    anchor = history[bisect_left(history, loose, key=lambda at: Outline.of(at).loose)]
    search = Search(anchor)
    if search.decide(anchor, clock.searching) is not Verdict.WINNABLE:
        return ()
    line = tidy(search, anchor, search.line(anchor), clock.searching)
    index = Plan(anchor, line).indexes().get(history[-1])
    return () if index is None or clock.searching.spent else line[index:]


def _follow(line: Line, plan: Plan) -> Hint:
    return Hint(Verdict.WINNABLE, line[0], Text(), None, plan)


def _lost(undo: int | None, from_the_deal: bool, plan: Plan | None) -> Hint:
    reason = HintText.NEVER() if from_the_deal else HintText.LOST()
    return Hint(Verdict.UNWINNABLE, None, reason, undo, plan)


def _unsure(history: list[Position], plan: Plan | None) -> Hint:
    position, seen = history[-1], set(history)
    legal = legal_moves(position)
    moves = [*by_tips(position), *([DRAW] if DRAW in legal else [])]
    move = next((move for move in moves if play(position, move) not in seen), None)
    move = move or next(iter(moves or legal), None)
    if move is None:
        return _lost(None, len(history) == 1, plan)
    return Hint(Verdict.UNKNOWN, move, Text(), None, plan)
