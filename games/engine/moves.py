"""What a player can do to the cards."""

from typing import NamedTuple, Self

from games.engine.cards import Card, code
from games.engine.position import PLACE_NAMES, WASTE, Place

HOME = 13
"""The target of a card that goes to its own foundation, wherever that is."""
TARGET_NAMES = {**dict(enumerate(PLACE_NAMES[:WASTE])), HOME: "F"}


class Move(NamedTuple):
    card: Card
    to: Place

    def __str__(self) -> str:
        return "draw" if self == DRAW else f"{code(self.card)}-{TARGET_NAMES[self.to]}"


Line = tuple[Move, ...]
"""Moves in the order that they are made."""

DRAW = Move(52, WASTE)
"""Turn the stock, or turn the waste over when the stock is empty."""


def cards_moved(line: Line) -> int:
    """How many of the moves are not draws."""
    return len(line) - line.count(DRAW)


class Effect(NamedTuple):
    """What a move did: enough to score it and to take it back."""

    source: Place
    target: Place
    size: int
    turned: bool = False

    def to_number(self) -> int:
        return self.source | self.target << 4 | self.size << 8 | self.turned << 13

    @classmethod
    def from_number(cls, number: int) -> Self:
        return cls(number & 15, number >> 4 & 15, number >> 8 & 31, bool(number >> 13))
