"""What Undo, Redo and Restart make of a log."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.actions import Play, Verb
from games.engine.moves import Move
from games.engine.position import Position
from games.engine.rules import play as make
from games.engine.seen import Known, showing


@dataclass(frozen=True, eq=False, repr=False)
class PlayedMove:
    """A move, on top of those that stood when it was made."""

    index: int
    """Its place among the plays."""
    move: Move
    below: "PlayedMove | None"


def _from_the_deal(made: PlayedMove | None) -> list[PlayedMove]:
    line = []
    while made:
        line.append(made)
        made = made.below
    return line[::-1]


class History:
    """One list of tables, and a place in it. A table is its last move, or None as dealt."""

    def __init__(self, plays: Iterable[Play]) -> None:
        self._tables: list[PlayedMove | None] = [None]
        self.steps: list[int] = []
        """Which of the plays, each a move or a restart, lead from one table to the next."""
        self.place = 0
        """How many of the steps stand. Redo makes the others again."""
        self.made: list[PlayedMove] = []
        """Every move in the order of play, whether or not it stands."""
        for index, play in enumerate(plays):
            if isinstance(play, Move):
                self.made.append(PlayedMove(index, play, self._tables[self.place]))
                self._go_on(index, self.made[-1])
            elif play == Verb.RESTART:
                self._go_on(index, None)
            elif play == Verb.UNDO:
                self.place -= 1
            elif play == Verb.REDO:
                self.place += 1

    def _go_on(self, index: int, table: PlayedMove | None) -> None:
        self.steps[self.place :] = [index]
        self.place += 1
        self._tables[self.place :] = [table]

    @property
    def standing(self) -> list[PlayedMove]:
        """The moves that lead from the deal to the table."""
        return _from_the_deal(self._tables[self.place])

    def attempts(self, most: int) -> list[list[PlayedMove]]:
        """Lines that were played from the deal, oldest first, each as far as it went.

        The last begins with the moves that stand, and is empty only if no move was ever made.
        Of the others, those are kept that hold the most moves of their own.
        """
        ends = self._ends()
        through = {self._tables[self.place]}
        for made in self.made:
            if made.below in through:
                through.add(made)
        last = next((made for made in reversed(self.made) if made in through), None)
        kept, others = set(_from_the_deal(last)), list[PlayedMove]()
        while len(others) + 1 < most:
            own: dict[PlayedMove | None, int] = {None: 0}
            for made in self.made:
                own[made] = 0 if made in kept else own[made.below] + 1
            end = max(ends, key=own.__getitem__, default=None)
            if not end or not own[end]:
                break
            others.append(end)
            kept.update(_from_the_deal(end))
        return [_from_the_deal(end) for end in (*sorted(others, key=lambda end: end.index), last)]

    def _ends(self) -> list[PlayedMove]:
        """The moves after which the player went back, unless they later played the same again."""
        numbers: dict[tuple[int, Move], int] = {}
        number_of: dict[PlayedMove | None, int] = {None: 0}
        for made in self.made:
            key = number_of[made.below], made.move
            number_of[made] = numbers.setdefault(key, len(numbers) + 1)
        latest = {number_of[made]: made for made in self.made}
        continued = {made.below for made in self.made}
        return [made for made in latest.values() if made not in continued]


def standing(plays: Iterable[Play]) -> list[int]:
    """Which of the plays are the moves that lead from the deal to the table."""
    return [made.index for made in History(plays).standing]


class Attempt(NamedTuple):
    moves: tuple[Move, ...]
    known: tuple[Known, ...]
    """For each move, the cards that had been shown by then, in this attempt or another."""
    indexes: tuple[int, ...]
    """Each move's place among the plays. Attempts that share a move share its index."""


def attempts(start: Position, history: History, most: int) -> list[Attempt]:
    positions: dict[PlayedMove | None, Position] = {None: start}
    known, shown = dict[PlayedMove, Known](), showing(start)
    for made in history.made:
        known[made] = shown
        positions[made] = make(positions[made.below], made.move)
        if not (face_up := showing(positions[made])) <= shown:
            shown |= face_up
    return [
        Attempt(
            tuple(made.move for made in line),
            tuple(known[made] for made in line),
            tuple(made.index for made in line),
        )
        for line in history.attempts(most)
    ]
