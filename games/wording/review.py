"""The review of a game."""

from games.wording.text import Sentence
from games.wording.translation import gettext_noop as _
from games.wording.translation import ngettext_noop


class ReviewText(Sentence):
    WON = _("You won")
    WON_WELL = _("You won, with no clear mistake")
    WON_DESPITE = ngettext_noop(
        "You won, even with {count} mistake", "You won, even with {count} mistakes"
    )
    WON_AFTER_UNDO = _("You won, after you took back a mistake")
    TOOK = _("The last card reached its foundation at move {number}.")
    NOT_JUDGED = ngettext_noop(
        "We did not judge {count} move that followed a hint or was made for you.",
        "We did not judge {count} moves that followed a hint or were made for you.",
    )
    NEVER = _("This deal was impossible")
    NEVER_WHY = _("No moves could win it, so it was not your fault.")
    UNPLAYED = _("You left this deal without making a move")
    CAN_BE_WON = _("It can be won.")
    UNDECIDED = _("We ran out of time before we found out if it can be won.")
    ALIVE = _("You could still have won")
    ALIVE_WHY = _("None of your moves had lost the game.")
    HARD_TO_SEE = _("But the way to win was hard to see.")
    LOST_GAME = _("Move {number} lost the game")
    LOST_TRY = _("Move {number} lost this try")
    LOST_WHY = _("The cards that you had seen showed a better move, and it leads to a win.")
    LUCK = _("It was bad luck")
    LUCK_AND_PLAY = _("Bad luck, and some weak moves")
    LUCK_WHY = _("Move {number} lost the game, but you could not know that at the time.")
    UNTIL = _("You could win until move {number}")
    UNTIL_HELPED = _("That move followed a hint or was made for you, so we did not judge it.")
    UNTIL_MISTAKE = _("That move was a mistake, but we found no win after the better move either.")
    UNTIL_COSTLY = _("That move lowered your chance from {before}% to {after}%.")
    NO_CLEAR_MISTAKE = _("It was not a clear mistake.")
    UNKNOWN = _("We could not tell")
    UNKNOWN_WHERE = _("The deal can be won. We ran out of time before we found out if you lost it.")
    TAKEN_BACK = _("You took that move back, so you could still win when you left.")
    A_WIN = _("One way to win it")
    A_WIN_LENGTH = ngettext_noop(
        "It takes {count} move. The computer found it by looking at every card.",
        "It takes {count} moves. The computer found it by looking at every card.",
    )
    A_WIN_SHARED = _("It is the same as your game up to move {number}.")
    THEN_WINS = _("Then you can win.")
    THEN_DRAW = _("Only then draw a new card.")
    THEN_ALIVE = _("The game can be won from there.")
    WAIT = _("Wait, and look at more of the stock first.")
    DRAW_ON = _("Draw from the stock. It had cards that you had not seen.")


class HarmText(Sentence):
    """One for each `Harm` in games/judge/reasons.py, and where its card lay."""

    TOOK_PLACE = _("That covered {other}, the only place for {card}.")
    TOOK_SPACE = _("That filled the only empty pile, which {card} needed.")
    SENT_HOME = _("That moved {other} to its foundation, but {card} needed to go on it.")
    COVERED = _("That covered {card}, which needed to go to its foundation.")
    PINNED = _("That put {other} on {card}. A covered card cannot go to its foundation.")
    OUT_OF_STEP = _(
        "That changed the groups of three in the stock, so {card} would not come up in time."
    )
    REGROUPED = _(
        "That changed the groups of three in the stock, so you could no longer reach {card}."
    )
    PASSED = _("That went past {card}, which would not come up the next time.")
    PASSED_FOR_GOOD = _("That went past {card}, and you had no pass left to reach it again.")
    LEFT_UNREACHED = _("To reach {card} in the stock, you needed to play {other} first.")
    MISPLACED = _("That put {card} on a pile, but it needed to go to its foundation.")
    RISKED_PLACE = _("That covered {other}. A card that you had not seen might need that place.")
    RISKED_SPACE = _(
        "That gave the only empty pile to {card}. A king that you had not seen might need it."
    )
    RISKED_HOME = _(
        "That moved {card} to its foundation. A card that you had not seen might need to go on it."
    )
    SHIFTED = _("That changed the groups of three before you had seen the whole stock.")
    EMPTIED = _("Moving {card} emptied a pile, but you had no king to put there.")
    MISDIRECTED = _("That was the wrong place for {card}.")
    NEEDLESS = _("That move could wait. You could free {card} without it.")
    EARLY = _("That moved {card} too soon. It was better to move {other} first.")
    OVERLOOKED = _("You could play {card}, but you left it where it was.")
    ON_FACE_DOWN = ngettext_noop(
        "{card} lay on {count} face-down card.", "{card} lay on {count} face-down cards."
    )
    IN_STOCK = _("{card} was in the stock.")
    IN_WASTE = _("{card} was in the waste.")
