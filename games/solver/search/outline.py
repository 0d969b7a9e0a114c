"""A position cut down to what decides it. kernels/heights.py explains base, loose and leads."""

from typing import NamedTuple, Self

from games.engine.cards import KING, rank
from games.engine.position import Position
from games.solver.kernels.masks import BIT, EVERY_CARD, mask_of


class Outline(NamedTuple):
    loose: int
    base: int
    turned: int
    """Cards in the waste, or zero where the cards on offer are those of a fresh pass."""
    home: int

    @classmethod
    def of(cls, position: Position) -> Self:
        fixed, base = mask_of(position.waste + position.stock), 0
        for pile, down in zip(position.piles, position.down, strict=True):
            if down or (pile and rank(pile[0]) != KING):
                fixed |= mask_of(pile[: down + 1])
                base |= 1 << BIT[pile[down]]
        turned = len(position.waste) if position.stock else 0
        home = sum(mask_of(cards) for cards in position.foundations)
        return cls(EVERY_CARD ^ fixed, base, turned if turned % position.draw else 0, home)
