"""Makes a table in play from its cards, or says why no game could come to it."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.engine import PACK, Card, Rules, Seen, Unreadable
from games.engine.cards import suit
from games.engine.rules import fits_pile
from games.formats.piles import IN_STOCK
from games.wording import TableFault

Cards = Sequence[Card | None]


class PileCard(NamedTuple):
    card: Card | None
    is_down: bool


class Written(NamedTuple):
    """A table as it was written. A card that is not known is None."""

    piles: Sequence[Sequence[PileCard]]
    foundations: Sequence[Card]
    """Their top cards."""
    waste: Cards
    stock: Cards | None
    """From the next card turned, or None for all the other cards."""
    draw: int | None = None
    passes_left: int | None = None


def checked(table: Written, usual: Rules) -> Seen:
    """The usual rules fill in what the table does not name."""
    if len(table.piles) != 7:
        raise Unreadable(TableFault.NOT_SEVEN(found=len(table.piles)))
    piles = [tuple(card for card, _ in pile) for pile in table.piles]
    _check_once(
        [card for cards in (*piles, table.waste, table.stock or ()) for card in cards],
        table.foundations,
    )
    down = tuple(_face_down(pile, number) for number, pile in enumerate(table.piles, 1))
    if table.waste and table.waste[-1] is None:
        raise Unreadable(TableFault.NO_WASTE_TOP())
    homes = [PACK[suit(top) : top + 1 : 4] for top in table.foundations]
    laid = (*piles, *homes, *[()] * (4 - len(homes)), tuple(table.waste))
    stock = _stock(table, len(PACK) - sum(map(len, laid)))
    left = usual.passes_left if table.passes_left is None else table.passes_left
    passes = None if left is None else max(left + 1, usual.passes or 0)
    return Seen(Rules(table.draw or usual.draw, passes, usual.scoring), (*laid, stock), down, left)


def _check_once(cards: Cards, foundations: Sequence[Card]) -> None:
    tops: dict[int, Card] = {}
    for top in foundations:
        if suit(top) in tops:
            raise Unreadable(TableFault.TWO_FOUNDATIONS(card=tops[suit(top)], other=top))
        tops[suit(top)] = top
    for card, count in Counter(card for card in cards if card is not None).items():
        if count > 1 or card in foundations:
            raise Unreadable(TableFault.TWICE(card=card))
        if card < tops.get(suit(card), -1):
            raise Unreadable(TableFault.ALSO_HOME(card=card, other=tops[suit(card)]))


def _face_down(pile: Sequence[PileCard], number: int) -> int:
    for (under, under_is_down), (_, is_down) in pairwise(pile):
        if is_down and not under_is_down:
            raise Unreadable(TableFault.DOWN_ON_UP(pile=number, card=under))
    run = [card for card, is_down in pile if not is_down and card is not None]
    if pile and not run:
        raise Unreadable(TableFault.NO_TOP(pile=number))
    for below, card in pairwise(run):
        if not fits_pile(card, (below,)):
            raise Unreadable(TableFault.NO_RUN(pile=number, card=card, other=below))
    if len(pile) - len(run) >= number:
        raise Unreadable(TableFault.TOO_DEEP(pile=number, count=number - 1))
    return len(pile) - len(run)


def _stock(table: Written, size: int) -> tuple[Card | None, ...]:
    """From its bottom card. `size` is how many cards lie nowhere else."""
    stock = (None,) * size if table.stock is None else tuple(table.stock)[::-1]
    if len(stock) != size:
        fault = TableFault.TOO_MANY if len(stock) > size else TableFault.TOO_FEW
        raise Unreadable(fault(count=abs(len(stock) - size)))
    if size + len(table.waste) > IN_STOCK:
        raise Unreadable(TableFault.LONG_TALON(count=size + len(table.waste)))
    return stock
