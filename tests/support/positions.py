"""Positions that a test lays out itself."""

from games.engine import Rules, Scoring
from games.engine.cards import PACK, SUITS
from games.engine.moves import HOME, Move
from games.engine.notation import read_stored_cards
from games.engine.position import Position
from games.engine.rules import foundation_for
from games.engine.safe import is_safe


def position(
    *piles, stock="", waste="", home="", draw=1, passes_left=None, scoring=Scoring.STANDARD
):
    """A pile is "face down | face up", and `home` names the top of each foundation."""
    split = [pile.rpartition("|") for pile in (*piles, *[""] * (7 - len(piles)))]
    tops = [tuple(range(top % len(SUITS), top + 1, 4)) for top in read_stored_cards(home)]
    places = (
        *(read_stored_cards(f"{down} {up}") for down, _, up in split),
        *tops,
        *[()] * (4 - len(tops)),
        read_stored_cards(waste),
        read_stored_cards(stock)[::-1],
    )
    rules = Rules(draw, None if passes_left is None else 3, scoring)
    return Position(rules, places, tuple(len(down.split()) for down, _, _ in split), passes_left)


def ending(*piles, **more):
    """The same, with every other card home."""
    return with_the_rest_home(position(*piles, **more))


def with_the_rest_home(table):
    out = set().union(*table.places)
    homes = [tuple(card for card in PACK[suit::4] if card not in out) for suit in range(4)]
    assert all(cards == PACK[suit::4][: len(cards)] for suit, cards in enumerate(homes))
    return table._replace(places=(*table.piles, *homes, table.waste, table.stock))


def safe_moves(position):
    """The safe cards that the page sends home, lowest first. In Draw 3 the waste has none."""
    places = (*position.piles, *([position.waste] if position.draw == 1 else []))
    tops = sorted(cards[-1] for cards in places if cards)
    free = (card for card in tops if foundation_for(position, card) is not None)
    return [Move(card, HOME) for card in free if is_safe(position, card)]
