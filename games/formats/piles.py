"""Turns seven piles and a stock into a deal, and checks that they are as dealt."""

from collections.abc import Collection, Sequence

from games.engine.cards import Card, Deck, code
from games.engine.notation import Unreadable, whole_pack
from games.engine.position import PILES, Position
from games.wording import gettext as _
from games.wording import ngettext

ON_TABLE, IN_STOCK = 28, 24
PILE_SIZES = [1, 2, 3, 4, 5, 6, 7]
ROW_SIZES = PILE_SIZES[::-1]


def in_progress() -> Unreadable:
    return Unreadable(_("This is a game in progress. Give the cards as they were dealt."))


def from_piles(piles: Sequence[Sequence[Card]], stock: Sequence[Card]) -> Deck:
    """The piles run from bottom to top, and the stock from the first card turned."""
    whole_pack([*(card for pile in piles for card in pile), *stock])
    check_sizes(piles, PILE_SIZES)
    return (*(piles[pile][row] for row in PILES for pile in PILES[row:]), *stock)


def check_sizes(groups: Sequence[Sequence[Card]], sizes: list[int]) -> None:
    """Refuses piles or rows that do not have these sizes."""
    if len(groups) != len(sizes):
        fault = _("A deal has seven piles, and this has {found}.")
        raise Unreadable(fault.format(found=len(groups)))
    for number, (size, group) in enumerate(zip(sizes, groups, strict=True), 1):
        if len(group) == size:
            continue
        if sizes == PILE_SIZES:
            fault = ngettext(
                "Pile {number} is dealt {count} card, and this has {found}.",
                "Pile {number} is dealt {count} cards, and this has {found}.",
                size,
            )
        else:
            fault = ngettext(
                "Row {number} is dealt {count} card, and this has {found}.",
                "Row {number} is dealt {count} cards, and this has {found}.",
                size,
            )
        raise Unreadable(fault.format(number=number, count=size, found=len(group)))


def check_face_down(deal: Deck, face_down: Collection[Card]) -> None:
    """Refuses a face-down card on top of a pile."""
    for number, pile in enumerate(Position.dealt(deal, 1).piles, 1):
        if pile[-1] in face_down:
            raise Unreadable(
                _(
                    "{card} is marked as face down, but it would lie on top of pile {number}. "
                    "Write a pile to a line, from its bottom card to its top."
                ).format(card=code(pile[-1]), number=number)
            )
