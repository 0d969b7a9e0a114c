"""For each `Theme` in games/judge/themes.py: its name, its advice, and the habit that it mends."""

from games.wording.text import Sentence
from games.wording.translation import gettext_noop as _


class ThemeName(Sentence):
    TAKE_BACK = _("Taking a card back")
    PART_RUN = _("Moving part of a run")
    COVERING = _("Covering the right card")
    KINGS = _("Choosing the king")
    TWINS = _("Two cards, one place")
    TOO_SOON = _("To the foundation too soon")
    THREES = _("Changing the groups of three")
    PILES_FIRST = _("Piles before stock")
    LOOK = _("Look before you play")
    FACE_DOWN = _("Turning up cards")
    PASSES = _("Making each pass count")
    WAITING = _("A move that does not help")


class ThemeAdvice(Sentence):
    TAKE_BACK = _("A card can come back from its foundation, so that another card can go on it.")
    PART_RUN = _("You can move the top part of a run, to free the card under it.")
    COVERING = _("Before you cover a card, ask if it can soon go to its foundation.")
    KINGS = _("Keep an empty pile for the king that frees the most cards.")
    TWINS = _("When two cards fit in one place, give it to the one that frees more.")
    TOO_SOON = _("Keep a card off its foundation while another card may need to go on it.")
    THREES = _("Each card that you take from the stock changes which cards come up later.")
    PILES_FIRST = _("Play a card from the stock only when it helps you turn up a card.")
    LOOK = _("Look through the stock before you play, so that you can plan.")
    FACE_DOWN = _("Look for a way to turn up a card, even if it takes a few moves.")
    PASSES = _("With few passes, think before each draw. A card that you pass may not come back.")
    WAITING = _("You need not make every move. Another card may need that place more.")


class ThemeHabit(Sentence):
    TAKE_BACK = _("You miss chances to take a card back from its foundation.")
    PART_RUN = _("You miss chances to move part of a run.")
    COVERING = _("You cover cards that you will soon need.")
    KINGS = _("You give empty piles to the wrong king.")
    TWINS = _("When two cards fit in one place, you choose the wrong one.")
    TOO_SOON = _("You move cards to the foundations too soon.")
    THREES = _("You lose cards that you need in the groups of three.")
    PILES_FIRST = _("You play cards from the stock when the piles need the place.")
    LOOK = _("You play before you have looked through the stock.")
    FACE_DOWN = _("You miss ways to turn up a card.")
    PASSES = _("You draw past cards that you need.")
    WAITING = _("You make moves that take places which other cards need.")
