"""Moves and hints."""

from games.wording.text import Sentence
from games.wording.translation import gettext_noop as _
from games.wording.translation import ngettext_noop


class MoveText(Sentence):
    DRAW = _("Draw from the stock.")
    TURN_OVER = _("Turn the waste over.")
    DRAW_AGAIN = _("Turn the waste over, and draw again.")
    PILE_TO_CARD = _("Move {card} onto {other}.")
    PILE_TO_EMPTY = _("Move {card} to an empty pile.")
    PILE_TO_HOME = _("Move {card} to its foundation.")
    WASTE_TO_CARD = _("Move {card} from the waste onto {other}.")
    WASTE_TO_EMPTY = _("Move {card} from the waste to an empty pile.")
    WASTE_TO_HOME = _("Move {card} from the waste to its foundation.")
    STOCK_TO_CARD = _("Draw until you reach {card}, and move it onto {other}.")
    STOCK_TO_EMPTY = _("Draw until you reach {card}, and move it to an empty pile.")
    STOCK_TO_HOME = _("Draw until you reach {card}, and move it to its foundation.")
    HOME_TO_CARD = _("Take {card} back from its foundation, and put it on {other}.")
    HOME_TO_EMPTY = _("Take {card} back from its foundation, and put it in an empty pile.")


class PastMoveText(Sentence):
    DRAW = _("You drew from the stock.")
    TURN_OVER = _("You turned the waste over.")
    CARD = _("You moved {card} onto {other}.")
    EMPTY = _("You moved {card} to an empty pile.")
    HOME = _("You moved {card} to its foundation.")


class HintText(Sentence):
    THEN_DRAW = _("Then draw from the stock.")
    THEN_ON_IT = _("Then {card} can go on it.")
    SEVERAL_HOME = _("Move these cards to the foundations: {cards}.")
    TURNS_UP = _("That turns up a card.")
    EMPTIES = _("That empties a pile.")
    LEADS_TO = _("That leads to moving {card}, which turns up a card.")
    MORE = _("You will see the next moves as you play.")
    LOOK_FOR = _("Look for {kind}. Then {card} can move, and you turn up a card.")
    LOOK_FOR_ACE = _("Look for an ace.")
    UNSEEN = ngettext_noop(
        "The stock has {count} card that you have not seen.",
        "The stock has {count} cards that you have not seen.",
    )
    COST = ngettext_noop(
        "Going through the stock again costs {count} point.",
        "Going through the stock again costs {count} points.",
    )
    NEEDS_HIDDEN = _("This may look wrong, but the face-down cards make it right.")
    UNSURE = _("We are not sure that this move wins, so this hint is free.")
    CASH_IN = _("We see no way to earn more from this deal. It is time to cash in.")
    NEVER = _("This deal is impossible. No moves could win it.")
    LOST = _("You cannot win from here any more.")


class ReasonText(Sentence):
    """Why the solver's own move is good."""

    CAN_WAIT = _("The other moves can wait.")
    NOTHING_HELPS = _("No other move helps yet.")
    LAST_DOWN = _("That turns up the last face-down card in the piles.")
    DEEPEST = _("That turns up a card in the pile with the most face-down cards.")
    SAFE = _("The piles do not need it any more.")
    ROOM_FOR_KING = _("That makes room for a king.")
    FREES = _("Then {card} can go to its foundation.")
