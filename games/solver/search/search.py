"""Deciding the positions of one game. What is learnt about one speeds up the next."""

from collections.abc import Iterable

import numpy as np

from games.engine.moves import Line
from games.engine.position import Position
from games.solver.budget import Budget
from games.solver.kernels import dive
from games.solver.kernels.jit import Words, words
from games.solver.kernels.layout import EASIEST, layout_of
from games.solver.kernels.masks import CARD, leads_of
from games.solver.kernels.table import copy_marks, key_of
from games.solver.search.expand import Take, expand
from games.solver.search.outline import Outline
from games.solver.verdict import Verdict

_FIRST_SLOTS = 1 << 12
# 128 MB and 16 MB. While a table grows, its old copy takes a quarter as much again.
_MOST_LOST_SLOTS, _MOST_WON_SLOTS = 1 << 24, 1 << 21
_SHORTEST_DIVE, _LONGEST_DIVE = 200, 8_000


class Search:
    """For one thread, and for `start` and the positions that follow from it."""

    def __init__(self, start: Position) -> None:
        self.layout = layout_of(start)
        self.lost, self.won = words(_FIRST_SLOTS), words(_FIRST_SLOTS // 2)
        self.stack = words(dive.STACK_SIZE)
        self.opened = 0
        self._end = 0

    def decide(self, position: Position, budget: Budget) -> Verdict:
        """Dive again and again, each time in a new order, so that no early slip traps the search.

        Every other dive goes to the easiest game not yet won, which may prove a loss sooner.
        """
        loose, base, turned, home = Outline.of(position)
        unwon, seed, spent = EASIEST, 0, 0
        while True:
            ease = unwon if seed % 2 else 0
            self.stack[dive.LOOSE : dive.EASE + 1] = loose, base, turned, leads_of(home), ease
            length = min(_SHORTEST_DIVE + spent // 50, _LONGEST_DIVE)
            outcome, opened, self._end = dive.dive(
                self.layout, self.lost, self.won, self.stack, length, seed, True
            )
            self.charge(budget, opened)
            if outcome == dive.LOST:
                return Verdict.UNWINNABLE
            if outcome == dive.WON:
                if not ease:
                    return Verdict.WINNABLE
                unwon -= 1
            if budget.spent:
                return Verdict.UNKNOWN
            seed, spent = seed + 1, spent + opened

    def line(self, position: Position) -> Line:
        """The win from the position that decide() has just found winnable."""
        bits = self.stack[dive.TAKEN : self._end : dive.FRAME].tolist()
        leads = self.stack[dive.FRAME + dive.LEADS :: dive.FRAME].tolist()
        return expand(position, map(Take, (CARD[bit] for bit in bits), leads))

    def trust(self, winnable: Iterable[Position]) -> None:
        """Mark positions that are known to be winnable."""
        entries = [
            key_of(loose, turned, 0) | 1 << leads_of(home)
            for loose, _, turned, home in map(Outline.of, winnable)
        ]
        copy_marks(np.array(entries, np.int64), self.won)

    def charge(self, budget: Budget, opened: int) -> None:
        """Count positions that were opened, and keep the tables large enough for them."""
        budget.positions -= opened
        self.opened += opened
        if len(self.lost) < min(2 * self.opened, _MOST_LOST_SLOTS):
            self.lost = _grown(self.lost)
        if len(self.won) < min(2 * self.opened, _MOST_WON_SLOTS):
            self.won = _grown(self.won)


def _grown(table: Words) -> Words:
    larger = words(4 * len(table))
    copy_marks(table, larger)
    return larger
