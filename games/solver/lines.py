"""Sequences of moves."""

from collections.abc import Iterable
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


def without_loops(start: Position, line: Line) -> Line:
    """The line with every stretch cut out that comes back to where it began."""
    positions = positions_along(start, line)
    last_visit = {position: index for index, position in enumerate(positions)}
    kept, index = [], last_visit[start]
    while index < len(line):
        kept.append(line[index])
        index = last_visit[positions[index + 1]]
    return tuple(kept)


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
