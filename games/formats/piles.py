"""Turns seven piles and a stock into a deal, and checks that they are as dealt."""

from collections.abc import Collection, Sequence

from games.engine.cards import Card, Deck, code
from games.engine.notation import Unreadable, whole_pack
from games.engine.position import PILES, Position

ON_TABLE, IN_STOCK = 28, 24
PILE_SIZES = [1, 2, 3, 4, 5, 6, 7]
ROW_SIZES = PILE_SIZES[::-1]
IN_PROGRESS = "This is a game in progress. Give the cards as they were dealt."


def from_piles(piles: Sequence[Sequence[Card]], stock: Sequence[Card]) -> Deck:
    """The piles run from bottom to top, and the stock from the first card turned."""
    whole_pack([*(card for pile in piles for card in pile), *stock])
    check_sizes("pile", piles, PILE_SIZES)
    return (*(piles[pile][row] for row in PILES for pile in PILES[row:]), *stock)


def check_sizes(name: str, groups: Sequence[Sequence[Card]], sizes: list[int]) -> None:
    """Refuses piles or rows that do not have these sizes."""
    if len(groups) != len(sizes):
        raise Unreadable(f"A deal has seven {name}s, and this has {len(groups)}.")
    for number, (size, group) in enumerate(zip(sizes, groups, strict=True), 1):
        if len(group) != size:
            dealt = "1 card" if size == 1 else f"{size} cards"
            raise Unreadable(
                f"{name.title()} {number} is dealt {dealt}, and this has {len(group)}."
            )


def check_face_down(deal: Deck, face_down: Collection[Card]) -> None:
    """Refuses a face-down card on top of a pile."""
    for number, pile in enumerate(Position.dealt(deal, 1).piles, 1):
        if pile[-1] in face_down:
            raise Unreadable(
                f"{code(pile[-1])} is marked as face down, but it would lie on top of pile "
                f"{number}. Write a pile to a line, from its bottom card to its top."
            )
