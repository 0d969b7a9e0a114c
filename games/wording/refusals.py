"""Why a move is not legal, and why text is not notation."""

from games.wording.text import Sentence
from games.wording.translation import gettext_noop as _


class Refusal(Sentence):
    WON = _("This deal is already won.")
    OVER = _("This game is over.")
    NO_STOCK = _("The stock and the waste are both empty.")
    NO_PASS = _("There are no passes left, so the waste cannot be turned over.")
    NOT_FREE = _("{name} is not free to move.")
    NOT_ON_PILE = _("{name} does not fit on pile {pile}.")
    ONLY_KING = _("Only a king can go to an empty pile.")
    BETWEEN_FOUNDATIONS = _("Cards do not move between foundations.")
    ONE_AT_A_TIME = _("Cards go to a foundation one at a time.")
    NO_FOUNDATION = _("No foundation is ready for {name}.")
    NOT_ON_FOUNDATION = _("{name} does not fit on that foundation.")
    NO_FINISH = _("This deal cannot be finished for you yet.")
    AS_DEALT = _("The cards are already as they were dealt.")
    NO_REDO = _("There is nothing to redo.")
    FULL = _("This game has reached its limit of {most} moves. Choose New deal.")
    FULL_TRY = _("This game has reached its limit of {most} moves. Restart it to go on.")
    FULL_DAILY = _("This daily deal has reached its limit of {most} moves in all.")


class NotationFault(Sentence):
    NOT_A_CARD = _("Card {number}, {word}, is not a card. Write it like 7H.")
    NO_CARDS = _("A deal needs 52 cards, and there are none.")
    NOT_A_PACK = _("A deal needs each of the 52 cards once.")
    REPEATED = _("Repeated: {listed}.")
    MISSING = _("Missing: {listed}.")
    NOT_A_DRAW = _("The draw must be 1 or 3, not {word}.")
    NOT_PASSES = _("The passes must be 1, 2 or 3, not {word}.")
    NOT_A_SCORING = _("The scoring must be standard or vegas, not {word}.")
    SHORT_LINK = _("A part of this link is missing or wrong.")
    NOT_A_MOVE = _("{word} is not a move. Write it like draw, 7H-3 or AS-F.")
