"""The kinds of fact that the network is told. Each fact is the number of a row.

No fact names a suit, so what is learnt of one holds for all. Cards that can share a run form a
*family*: odd black with even red, or the reverse. The two families read each row's halves the
opposite way round, which lets the network tell whether two facts concern the same one.

view.py explains a card's whereabouts, perches and play, and when it is playable. Its *use* is
whether it would perch a base, at once or through other talon cards. Its *way* counts what holds up
the lower cards of its suit. The *phase* says how much of the talon is unknown.
"""

import math

from games.coach.kernels.view import PAIRS, ROUGH_PAIRS
from games.solver.kernels.jit import inner

MOST_FACTS = 320
ROWS = 0


def _block(*ranges: int) -> int:
    """The first row of one kind of fact, whose parts have these ranges."""
    global ROWS
    ROWS += math.prod(ranges)
    return ROWS - math.prod(ranges)


TWINS = _block(13, PAIRS, ROUGH_PAIRS)  # rank, whereabouts, perches
BASE_PLAY = _block(13, 7, 9)  # rank, cards beneath, play
BASE_WAY = _block(13, 48)  # rank, way
BASE_TWIN = _block(7, PAIRS, 8)  # cards beneath, perches, the twin's whereabouts
BASE_RISK = _block(7, ROUGH_PAIRS, 24)  # cards beneath, perches, way and when
HIDDEN = _block(4, 13, 9, 12)  # phase, rank, play, way
# For a face-down card that has been seen:
KNOWN = _block(6, 13, 3, 3)  # cards over it, rank, when, when its pile's base is playable
KNOWN_HARM = _block(6, 3, 3, 2, 3)  # cards over it, when, use, under its own suit, perches beneath
STOCK_USE = _block(13, 9, 3, 12)  # rank, play, use, way
# In Draw 3 a card's *reach* is its place in its three, and when it is on offer.
STOCK_REACH = _block(13, 3, 9, 3, 2)  # rank, when, reach, plays ahead of it, cover playable
STOCK_PLACE = _block(2, 24, 3, 3, 3)  # one pass left, place, when, use, when on offer
STOCK_RISK = _block(9, 3, ROUGH_PAIRS, 6)  # reach, place, perches, way
STOCK_COVER = _block(3, 2, 2, 4, 4, 12)  # use, play, reach, place, rank, how stuck its covers are
# Under a limit its *depth* is how many cards lie on it in the waste, or will when it is drawn.
DEPTH = _block(3, 8, 6, 13, 3)  # passes left, depth, how stuck those cards are, rank, when
DEPTH_RISK = _block(3, 8, 3, 3, ROUGH_PAIRS)  # passes left, depth, use, way, perches
SUIT = _block(4, 4, 7, 12, 4)  # phase, turn in its suit, whereabouts, way, loose cards that follow
PASSES_LEFT = _block(3, 25, 2, 8)  # passes left, cards to draw, any unknown, cards face down
CARDS_HOME = _block(53, 4)  # and phase
# For the whole state:
FACE_DOWN = _block(22, 8)  # cards, and piles that have any
WAITING_FOR = _block(22, 10)  # cards face down, and those in the waiting pile or the draw
TALON_LENGTH = _block(25, 3)  # cards, and how this pass is shifted
CHOICE = _block(8, 4, 9)  # bases soon taken, bases playable, and talon cards soon taken
PROSPECT = _block(22, 9, 4)  # cards face down, share of hidden cards soon playable, turn-ups soon


@inner
def fact(row: int, card: int) -> int:
    """Twice the row, plus the card's family."""
    return 2 * row + ((card ^ card >> 4) & 1)
