"""Turning a line's takes into real moves, with the fewest trips to and from the foundations."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine.position import Position
from games.solver.kernels.heights import safe
from games.solver.kernels.masks import ACES, CARD
from games.solver.search.expand import MoveRecorder, Trip, can_lie, each, led
from games.solver.search.outline import Outline


class PlannedTake(NamedTuple):
    card: int
    """This and the cards before it is taken are masks."""
    loose: int
    base: int


_Stage = tuple[int, int]
"""How many takes are done, and the cards that are home."""


def moves_for(start: Position, takes: Sequence[PlannedTake], leads: Sequence[int]) -> MoveRecorder:
    """Make the moves up to the last take, after which one of these leads must hold."""
    table = MoveRecorder(start)
    for card, homeward in _shortest(Outline.of(start).home, takes, leads):
        table.move(card, homeward)
    return table


def _shortest(start: int, takes: Sequence[PlannedTake], leads: Sequence[int]) -> tuple[Trip, ...]:
    queue: deque[tuple[_Stage, tuple[Trip, ...]]] = deque([((0, start), ())])
    tried: set[_Stage] = set()
    while queue:
        stage, way = queue.popleft()
        done, home = stage
        if done == len(takes):
            if not takes or any(led(home, lead) for lead in leads):
                return way
        elif stage not in tried:
            tried.add(stage)
            for card, after, free in _steps(home, takes[done]):
                step = CARD[card.bit_length() - 1], bool(after & card)
                entry = (done + (card == takes[done].card), after), (*way, step)
                queue.insert(0 if free else len(queue), entry)
    raise AssertionError("The coach made a take that the rules do not allow.")


def _steps(home: int, take: PlannedTake) -> Iterator[tuple[int, int, bool]]:
    """Each card that can move, the cards then home, and whether it had to move anyway."""
    card, loose, base = take
    ready, sure, room = home + ACES, safe(home), 7 - base.bit_count()
    for other in each(ready & loose & sure):
        if can_lie(home | other, loose, base, room):
            yield other, home | other, True
            return
    for after in (home, home | card) if ready & card else (home,):
        if can_lie(after, loose | card, base, room):
            yield card, after, True
    for other in each(ready & loose | home & ~(home >> 1) & ~sure):
        if can_lie(home ^ other, loose, base, room):
            yield other, home ^ other, False
