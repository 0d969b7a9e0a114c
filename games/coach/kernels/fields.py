"""Where the kernels keep what they know. Both a game and a state are rows of words."""

# A *game* holds what no take changes.
DRAW, VEGAS = 0, 1
KNOWN_DOWN = 2  # the face-down cards that have been seen
UNSEEN = 3  # the cards that have never been shown
UNSEEN_SLOTS = 4  # a bit for each *slot* that holds one: eight for each pile, by depth
KNOWN_AT = 5  # for each slot, its card if that has been seen, or NO_CARD
# For each slot, and then for each unknown card of the talon, the card that is imagined there.
# Only a turn-up may read it.
SLOTS = 56
DEALT_AT = KNOWN_AT + SLOTS
FOUND = DEALT_AT + SLOTS + 24  # four words for find_takes to write in
GAME = FOUND + 4

# A *state* is the solver's outline, with a count in place of each pile's face-down cards.
LOOSE, BASE, LEADS = range(3)
PILES = 3  # nine bits each: the base or NO_CARD, and how many cards lie face down
WAITING = 4  # the pile whose card is about to be shown, or one of the three values below
HOME, READY = 5, 6  # the most cards that can be home, and those that could then follow
TAKEN = 7  # the card whose take led here
LEADS_REACHED = 8  # a bit for each lead that reversible moves reach
# Its *talon* is the waste and then the stock, in the order of drawing.
LEFT = 9  # the known cards in it
UNKNOWN = 10  # a bit for each place that holds another
LENGTH, WASTE = 11, 12  # how many cards it has, and how many of them are in the waste
PASSES = 13  # how often the waste may still be turned over, or UNLIMITED
TALON = 14  # three words, with a byte for each place: its card, or NO_CARD
STATE = TALON + 3

NOT_WAITING = -1
LOOKING = 7  # the card about to be shown is in the waste
CASHED_IN = 8  # a Vegas game has been left, with the most cards home
