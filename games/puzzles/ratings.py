"""Ratings of players and puzzles. A try is a match between the two, rated by OpenSkill."""

from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce(beta=120, tau=12)
EASIER_BY = 170
"""A player solves about seven in ten of the puzzles that are rated this far below them."""


class Rating(NamedTuple):
    value: float
    spread: float
    """How unsure the value is: one standard deviation."""


NEW_PLAYER = Rating(1000, 250)
NEW_PUZZLE_SPREAD = 150


def after_try(player: Rating, puzzle: Rating, *, solved: bool) -> tuple[Rating, Rating]:
    sides = [[_MODEL.rating(*each)] for each in (player, puzzle)]
    (one,), (other,) = _MODEL.rate(sides, ranks=[0, 1] if solved else [1, 0])
    return Rating(one.mu, one.sigma), Rating(other.mu, other.sigma)
