"""Which cards can go home without ever costing the win."""

from games.engine.cards import SUITS, Card, is_red, rank, suit
from games.engine.position import Position


def is_safe(position: Position, card: Card) -> bool:
    """Whether the cards that could lie on this one are home, and need not come back.

    A black four may have to come back to hold a red three, so its own colour counts too.
    """
    heights = {suit(cards[-1]): len(cards) for cards in position.foundations if cards}
    return rank(card) <= 2 or all(
        heights.get(other, 0) >= rank(card) - (3 if is_red(other) == is_red(card) else 1)
        for other in range(len(SUITS))
    )
