"""Deciding the positions of one game. What is learnt about one speeds up the next."""

from collections.abc import Iterable

import numpy as np

from games.engine.moves import Line
from games.engine.position import Position
from games.solver.budget import Budget
from games.solver.kernels import dive
from games.solver.kernels.jit import Words, words
from games.solver.kernels.layout import EASIEST, GOAL, layout_of
from games.solver.kernels.masks import CARD, leads_of
from games.solver.kernels.table import copy_marks, key_of, mark_all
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
        *outline, home = Outline.of(position)
        unwon, seed, spent = EASIEST, 0, 0
        while True:
            ease = unwon if seed % 2 else 0
            self.stack[dive.LOOSE : dive.EASE + 1] = *outline, leads_of(home), ease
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

    def aim_for(self, cards_home: int) -> None:
        """From now on, so many cards home count as a win. The aim may only rise."""
        self.layout[GOAL] = cards_home
        self.won[:] = 0

    @property
    def cards_home(self) -> int:
        """At the end of the win that decide() has just found."""
        return int(self.stack[self._end + dive.MOST_HOME])

    def takes(self) -> list[Take]:
        """Those of the win that decide() has just found."""
        bits = self.stack[dive.TAKEN : self._end : dive.FRAME].tolist()
        leads = self.stack[dive.FRAME + dive.LEADS :: dive.FRAME].tolist()
        return list(map(Take, (CARD[bit] for bit in bits), leads))

    def line(self, position: Position) -> Line:
        """The win from the position that decide() has just found winnable."""
        return expand(position, self.takes(), self.cards_home)

    def trust(self, winnable: Iterable[Position]) -> None:
        """Mark positions that are known to be winnable."""
        outlines = list(map(Outline.of, winnable))
        entries = [
            key_of(each.loose, each.turned, 0) | 1 << leads_of(each.home) for each in outlines
        ]
        passes = [each.passes for each in outlines]
        mark_all(self.won, np.array(entries, np.int64), np.array(passes, np.int64))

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
