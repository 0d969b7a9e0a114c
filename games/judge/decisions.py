"""What the moves up to a new card cost. Only seen cards come in here."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from games import coach
from games.coach import Weight
from games.engine.moves import DRAW, HOME, Line, cards_moved
from games.engine.rules import play_all
from games.engine.safe import is_safe
from games.engine.seen import Seen
from games.judge.themes import hard_move
from games.solver.lines import positions_along
from games.solver.search.outline import Outline

LEAST_COST = 0.015
LEAST_MISTAKE = 0.06
"""A cost is counted from the first of these, and may be called a mistake from the second."""
_LEAST_SHARE, _LEAST_OF_ALL = 0.1, 0.004
"""Under a limit the whole chance may be a few points, so a tenth of it is a cost too."""
_COST_ERRORS, _MISTAKE_ERRORS = 2, 3
"""How many standard errors each must reach too."""
_GLANCE, _LOOK = 0.25, 1
"""The coach's effort for a cost, and for a mistake."""
SAMPLES, MISTAKE_SAMPLES = 128, 256
_CHOOSING, _CONFIRMING = 1, 2
"""Salts: a line is never measured on the layouts that picked it."""
_RIVALS = 4
_PER_CARD = 0.004
"""What a better line must gain for each card that it moves, since a short one teaches more."""


class Cost(NamedTuple):
    made: int
    """How many moves of the line came before it."""
    size: float
    instead: Line = ()
    """A better line from the position before that move, if the coach can show one."""
    is_mistake: bool = False


class Find(NamedTuple):
    """A good move that was hard to see."""

    made: int
    gain: float
    """Over the best line with no such move."""


class Decision(NamedTuple):
    costs: tuple[Cost, ...]
    chance: float
    """After the moves, and before the new card is seen."""
    find: Find | None = None


def weigh_decision(seen: Seen, line: Line) -> Decision:
    """`line` stops at or before the first new card."""
    turns = _turns(seen, line)

    @cache
    def plan(turn: int) -> Line:
        """The moves before that one, or all of them, and then the coach's."""
        return _played_on(seen, line[: turns[turn]] if turn < len(turns) else line, _GLANCE)

    @cache
    def best(turn: int) -> Weight:
        """The most that could still be made of it, before that move or after the last."""
        return coach.weigh(seen, [plan(turn)], SAMPLES)[0]

    def drops(first: int, last: int, floor: Weight) -> list[Cost]:
        """Halve the moves until each fall belongs to one. `floor` is the chance after them."""
        size, error = best(first).over(floor)
        if size < max(_least_cost(seen, floor), _COST_ERRORS * error):
            return []
        if last - first == 1:
            made = turns[first]
            instead = plan(first)[made:]
            is_the_same_move = instead[:1] == (line[made],) and line[made] != DRAW
            return [Cost(made, size, () if is_the_same_move else instead)]
        middle = (first + last) // 2
        later = drops(middle, last, floor)
        return drops(first, middle, best(middle) if later else floor) + later

    own = best(len(turns))
    can_fall = turns and own.chance < 1 - LEAST_COST
    costs = drops(0, len(turns), own) if can_fall else []
    checked = (_checked(seen, line, cost) for cost in costs)
    kept = tuple(cost for cost in checked if cost.size >= _least_cost(seen, own))
    return Decision(kept, own.chance, None if costs else _find(seen, line, own))


def _least_cost(seen: Seen, after: Weight) -> float:
    if seen.passes_left is None:
        return LEAST_COST
    return min(LEAST_COST, max(_LEAST_OF_ALL, _LEAST_SHARE * after.chance))


def _find(seen: Seen, line: Line, own: Weight) -> Find | None:
    table = seen.imagined()
    hard = hard_move(table, line)
    if not hard or not seen.unknown or play_all(table, line).down == table.down:
        return None
    lines = (choice.line for choice in coach.options(seen, _GLANCE))
    plain = next((each for each in lines if not hard_move(table, each)), None)
    gain, error = own.over(coach.weigh(seen, [plain], SAMPLES)[0]) if plain else (own.chance, 0)
    return Find(hard[0], gain) if gain >= max(LEAST_MISTAKE, _MISTAKE_ERRORS * error) else None


def _turns(seen: Seen, line: Line) -> list[int]:
    """The moves that could matter: not a draw in Draw 1, nor a run shifted to its twin."""
    outlines = map(Outline.of, positions_along(seen.imagined(), line))
    return [index for index, pair in enumerate(pairwise(outlines)) if pair[0] != pair[1]]


def _played_on(seen: Seen, made: Line, effort: float) -> Line:
    """These moves, and then the coach's as far as a new card."""
    if not seen.unknown or seen.shows_new(made):
        return made
    return made + coach.choose(seen.after(made), effort).line


def _checked(start: Seen, line: Line, cost: Cost) -> Cost:
    """Look harder at a large cost. It is a mistake if it stands up and there is a line to show."""
    if cost.size < LEAST_MISTAKE * 0.75:
        return cost
    seen, rest = start.after(line[: cost.made]), line[cost.made :]
    options = [choice.line for choice in coach.options(seen, _LOOK, most=8)]
    rivals = [each for each in options if teaches(seen, each) and each[0] != rest[0]][:_RIVALS]
    if options and options[0][0] == rest[0] != DRAW:
        return cost._replace(instead=())
    if not rivals:
        return cost
    better = _best_of(seen, rivals, _PER_CARD)
    # The move is judged by the most that could be made of it, whatever the player did next.
    own = _best_of(seen, [rest, _played_on(seen, rest[:1], _LOOK)])
    theirs, ours = coach.weigh(seen, [better, own], MISTAKE_SAMPLES, _CONFIRMING)
    size, error = theirs.over(ours)
    if size < max(LEAST_MISTAKE, _MISTAKE_ERRORS * error):
        return cost
    return Cost(cost.made, size, better, is_mistake=True)


def teaches(seen: Seen, line: Line) -> bool:
    """Whether it says more than to send safe cards home and turn the stock.

    Under a limit even a safe card teaches, since a draw may put it out of reach.
    """
    if seen.passes_left is not None:
        return set(line) != {DRAW}
    steps = zip(positions_along(seen.imagined(), line), line, strict=False)
    return line[-1] != DRAW or any(
        move != DRAW and not (move.to == HOME and is_safe(position, move.card))
        for position, move in steps
    )


def _best_of(seen: Seen, lines: list[Line], per_card: float = 0) -> Line:
    lines = list(dict.fromkeys(lines))
    if len(lines) == 1:
        return lines[0]
    weights = coach.weigh(seen, lines, SAMPLES, _CHOOSING)
    standings = (
        (weight.chance - per_card * cards_moved(line), line)
        for line, weight in zip(lines, weights, strict=True)
    )
    return max(standings)[1]
