"""Sequences of moves."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from games.engine.moves import DRAW, HOME, Line, Move
from games.engine.position import Position
from games.engine.rules import IllegalMove, play, play_all


def positions_along(start: Position, line: Iterable[Move]) -> list[Position]:
    """The start, and the position after each move."""
    return list(accumulate(line, play, initial=start))


def wins(start: Position, line: Iterable[Move]) -> bool:
    try:
        return play_all(start, line).won
    except IllegalMove:
        return False


def outside_loops(positions: Sequence[Position]) -> Iterator[int]:
    """The indexes of the moves between these positions, but for any that come round in a circle."""
    last_visit = {position: index for index, position in enumerate(positions)}
    index = last_visit[positions[0]]
    while index < len(positions) - 1:
        yield index
        index = last_visit[positions[index + 1]]


def without_loops(start: Position, line: Line) -> Line:
    return tuple(line[index] for index in outside_loops(positions_along(start, line)))


def without_detours(start: Position, line: Line) -> Line:
    """The winning line without any move to a pile that turns no card and that it can do without."""
    position, kept = start, []
    for index, move in enumerate(line):
        after = play(position, move)
        needed = move == DRAW or move.to == HOME or after.down != position.down
        if needed or not wins(position, line[index + 1 :]):
            position = after
            kept.append(move)
    return tuple(kept)
