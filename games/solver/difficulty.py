"""How hard a Draw 1 deal is for a plain player who cannot see face-down cards."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.cards import Deck
from games.engine.moves import Line
from games.engine.position import Position
from games.solver.dealing import NoneFound, proven_line
from games.solver.grades import Grade
from games.solver.warmup import warm

PLAYS = 400
_FIRST_LOOK = 30
_NEAR = 0.2


THRESHOLDS = {Grade.EASY: 0.8, Grade.MEDIUM: 0.5, Grade.HARD: 0.2}
"""The least share of plays won for each label: four in five, one in two, one in five."""


class Rated(NamedTuple):
    deal: Deck
    line: Line
    rate: float


def win_rate(deal: Deck, plays: int = PLAYS) -> float:
    """The share of plays that the player wins. The same deal always gets the same figure."""
    warm()
    from games.solver.search.plain_player import wins_among

    return wins_among(Position.dealt(deal, 1), range(plays)) / plays


def label(rate: float) -> Grade | None:
    return next((level for level, least in THRESHOLDS.items() if rate >= least), None)


def fair_deal(candidates: Iterable[Deck], wanted: Grade) -> Rated:
    """An early candidate with the wanted label, and a line that the engine has replayed."""
    for deal in candidates:
        # A few plays are enough to pass over the deals that are nowhere near the label.
        glance = win_rate(deal, _FIRST_LOOK)
        if not glance or wanted not in (label(glance + off) for off in (-_NEAR, 0, _NEAR)):
            continue
        rate = win_rate(deal)
        if label(rate) is wanted and (line := proven_line(Position.dealt(deal, 1))):
            return Rated(deal, line, rate)
    raise NoneFound(f"None of the deals is {wanted}.")
