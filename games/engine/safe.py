"""Which cards can go home without ever costing the win."""

from games.engine.cards import SUITS, Card, is_red, rank, suit
from games.engine.moves import HOME, Move
from games.engine.position import Position
from games.engine.rules import foundation_for


def safe_moves(position: Position) -> list[Move]:
    """Lowest card first. In Draw 3 the waste has none, since taking one regroups the stock."""
    places = (*position.piles, *([position.waste] if position.draw == 1 else []))
    tops = sorted(cards[-1] for cards in places if cards)
    free = (card for card in tops if foundation_for(position, card) is not None)
    return [Move(card, HOME) for card in free if _is_unneeded(position, card)]


def _is_unneeded(position: Position, card: Card) -> bool:
    """The cards that could lie on it are home, and none of those need come back to hold another."""
    heights = {suit(cards[-1]): len(cards) for cards in position.foundations if cards}
    return rank(card) <= 2 or all(
        heights.get(other, 0) >= rank(card) - (3 if is_red(other) == is_red(card) else 1)
        for other in range(len(SUITS))
    )
