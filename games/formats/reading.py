"""What the readers return."""

from enum import StrEnum, auto
from typing import NamedTuple

from games.engine import Deck, Move, Position, Rules, Unreadable
from games.wording import gettext as _


class Form(StrEnum):
    """How a deal was written."""

    DEALING_ORDER = auto()
    ROWS = auto()
    PILES = auto()
    PYSOL = auto()
    SOLVITAIRE = auto()
    TRIPLES = auto()
    GREEN_FELT = auto()
    LINK = auto()


class Reading(NamedTuple):
    """A deal, its form, and its rules if the text names a draw. Only a link names more."""

    deal: Deck
    form: Form
    rules: Rules | None = None

    @property
    def draw(self) -> int | None:
        return self.rules and self.rules.draw

    def rules_or(self, usual: Rules) -> Rules:
        """The usual rules fill in what the text does not name. Standard scoring is never named."""
        draw, passes, scoring = self.rules or usual
        return Rules(draw, passes or usual.passes, usual.scoring if usual.is_vegas else scoring)


class GameRecord(NamedTuple):
    """A game: its first position, and the moves played."""

    start: Position
    moves: tuple[Move, ...]


def one_draw(*draws: int | None) -> int | None:
    """The draw that is named, if any is. Two different ones are refused."""
    named = {draw for draw in draws if draw}
    if len(named) > 1:
        raise Unreadable(_("This names both Draw 1 and Draw 3. Leave one of them out."))
    return min(named, default=None)
