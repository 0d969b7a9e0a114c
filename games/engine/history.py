"""What Undo and Restart make of a log."""

from collections.abc import Iterable

from games.engine.actions import Play, Verb
from games.engine.moves import Move


def standing(plays: Iterable[Play]) -> list[int]:
    """Which of the plays are the moves that lead from the deal to the table."""
    stack: list[int] = []
    for index, play in enumerate(plays):
        if isinstance(play, Move):
            stack.append(index)
        elif play == Verb.UNDO:
            stack.pop()
        elif play == Verb.RESTART:
            stack.clear()
    return stack
