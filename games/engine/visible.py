"""What the player may see. Pages are built from this, never from a position."""

from typing import NamedTuple

from games.engine.cards import Card, Deck
from games.engine.position import PILES, STOCK, Place, Position


class VisibleCard(NamedTuple):
    place: Place
    depth: int
    """How many cards lie under this one."""
    face: Card | None


def visible_cards(deal: Deck, position: Position) -> list[VisibleCard]:
    """The 52 cards in dealing order, which tells them apart without naming them."""
    spots = {}
    for place, cards in enumerate(position.places):
        hidden = position.down[place] if place in PILES else len(cards) if place == STOCK else 0
        for depth, card in enumerate(cards):
            spots[card] = VisibleCard(place, depth, card if depth >= hidden else None)
    return [spots[card] for card in deal]
