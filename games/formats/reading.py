"""What the readers return."""

from enum import StrEnum
from typing import NamedTuple

from games.engine import Deck, Move, Position, Unreadable


class Form(StrEnum):
    """How a deal was written, worded to follow "Read as"."""

    DEALING_ORDER = "52 cards in dealing order"
    ROWS = "a row of the table to a line"
    PILES = "seven piles, bottom card first, and the stock"
    PYSOL = "a PySolFC or fc-solve board"
    SOLVITAIRE = "Solvitaire or lonelybot JSON"
    TRIPLES = "Klondike-Solver or MinimalKlondike digits"
    GREEN_FELT = "a Green Felt game number"
    LINK = "a deal link"


class Reading(NamedTuple):
    """A deal, its form, and its draw if the text names one."""

    deal: Deck
    form: Form
    draw: int | None = None


class GameRecord(NamedTuple):
    """A game: its first position, and the moves played."""

    start: Position
    moves: tuple[Move, ...]


def one_draw(*draws: int | None) -> int | None:
    """The draw that is named, if any is. Two different ones are refused."""
    named = {draw for draw in draws if draw}
    if len(named) > 1:
        raise Unreadable("This names both Draw 1 and Draw 3. Leave one of them out.")
    return min(named, default=None)
