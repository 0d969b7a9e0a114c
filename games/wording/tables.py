"""A table of real cards: why it cannot be, and what the coach says of it."""

from games.wording.text import Sentence
from games.wording.translation import gettext_noop as _
from games.wording.translation import ngettext_noop


class TableFault(Sentence):
    TOO_LONG = _("A table can be at most 2,000 characters long.")
    NOT_A_CARD = _("{word} is not a card. Write it like 7H, or ? for a card that you do not know.")
    NOT_A_LINE = _(
        "We cannot read {word}. Lines begin like “Pile 3:”, “Foundations:”, “Waste:” or “Stock:”."
    )
    LINE_TWICE = _("Two lines begin with {word}. Put a blank line between two tables.")
    NOT_SEVEN = _(
        "A table has seven piles, and this has {found}. Write an empty one like “Pile 3:”."
    )
    NO_PILE = _("Pile {pile} is missing. If it is empty, write “Pile {pile}:”.")
    NOT_PASSES = _("The passes left must be 0, 1 or 2, not {word}.")
    TWICE = _("{card} is on the table twice.")
    ALSO_HOME = _("{card} cannot be there, because its foundation goes up to {other}.")
    TWO_FOUNDATIONS = _("{card} and {other} cannot both be on top of a foundation.")
    UNKNOWN_HOME = _("Give the top card of each foundation. Leave an empty one out.")
    DOWN_ON_UP = _(
        "In pile {pile}, a face-down card lies on {card}. Write a pile from its bottom card."
    )
    NO_TOP = _("The top card of pile {pile} must be face up. Say which card it is.")
    NO_WASTE_TOP = _("Say which card is on top of the waste.")
    NO_RUN = _("In pile {pile}, {card} cannot lie on {other}.")
    TOO_DEEP = ngettext_noop(
        "Pile {pile} can have at most {count} face-down card.",
        "Pile {pile} can have at most {count} face-down cards.",
    )
    TOO_MANY = ngettext_noop(
        "This table has {count} card too many.", "This table has {count} cards too many."
    )
    TOO_FEW = ngettext_noop(
        "{count} card is missing from this table.", "{count} cards are missing from this table."
    )
    LONG_TALON = _(
        "The stock and the waste would have {count} cards, but they can have only 24. "
        "Check the piles and the foundations."
    )


class TableText(Sentence):
    MOVE = _("You are not stuck")
    LOOK = _("Look in the stock first")
    STUCK = _("You are stuck")
    WON = _("You won!")
    NO_MOVE = _("No move can show a new card, use a waste card or bring more cards home.")
    ALSO = _("It is better to look first, but you also have this move:")
    DRAWS = ngettext_noop("Draw from the stock {count} time.", "Draw from the stock {count} times.")
    CHANCE = _("Chance to win: {percent}%")
    SURE = _("You will win if you follow these steps.")
    NO_WIN = _("We see no way to win, but you can still move.")
