"""A pile's face-up cards as one mask. Their ranks fall, so the mask gives their order too."""

from games.solver.kernels.heights import carriers, either
from games.solver.kernels.jit import Words, inner
from games.solver.kernels.masks import ACES, KINGS, LANE

HOMEWARD = 7
"""The target that follows the seven piles."""
NOWHERE = -1


@inner
def ranks(cards: int) -> int:
    half = either(cards)
    return (half | half >> 16) & LANE


@inner
def top_of(run: int) -> int:
    present = ranks(run)
    return run & (present & -present) * ACES


@inner
def foot_of(run: int) -> int:
    present = ranks(run)
    return run & (present & ~(present >> 1)) * ACES


@inner
def lifted(run: int, card: int) -> int:
    """The card with those that lie on it."""
    return run & (2 * ranks(card) - 1) * ACES


@inner
def pile_for(runs: Words, card: int, first: int) -> int:
    """The first pile from this one on where the card fits, or NOWHERE."""
    wanted = carriers(either(card))
    for pile in range(first, 7):
        if either(top_of(runs[pile])) & wanted if runs[pile] else card & KINGS:
            return pile
    return NOWHERE
