"""A position cut down to what decides it. kernels/heights.py explains base, loose and leads."""

from typing import NamedTuple, Self

from games.engine.cards import KING, rank
from games.engine.position import Position
from games.solver.kernels.masks import BIT, EVERY_CARD, UNLIMITED, mask_of


class Outline(NamedTuple):
    loose: int
    base: int
    turned: int
    """Cards in the waste, or zero where a fresh pass is free and offers the same cards."""
    passes: int
    home: int

    @classmethod
    def of(cls, position: Position) -> Self:
        fixed, base = mask_of(position.waste + position.stock), 0
        for pile, down in zip(position.piles, position.down, strict=True):
            if down or (pile and rank(pile[0]) != KING):
                fixed |= mask_of(pile[: down + 1])
                base |= 1 << BIT[pile[down]]
        turned, passes = len(position.waste), position.passes_left
        if passes is None:
            turned, passes = turned if position.stock and turned % position.draw else 0, UNLIMITED
        home = sum(mask_of(cards) for cards in position.foundations)
        return cls(EVERY_CARD ^ fixed, base, turned, passes, home)
