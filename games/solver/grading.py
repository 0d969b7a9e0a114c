"""Finding a Winnable deal of a wanted grade. The players who rate it see no hidden card."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from games.engine.cards import KING, PACK, Deck, rank
from games.engine.position import PILES, Position
from games.solver.dealing import NoneFound, Proven, proven_line
from games.solver.grades import Grade
from games.solver.tips import win_by_tips
from games.solver.warmup import warm

RANDOM_NUMBERS = 2 * len(PACK)
PLAYS = 100
BANDS = {
    Grade.EASY: range(90, 101),
    Grade.MEDIUM: range(50, 80),
    Grade.HARD: range(20, 50),
    Grade.EXPERT: range(2, 15),
}
"""How many of the plays the plain player wins. The first three fit the daily's labels."""
_LOOKS = ((2, 40), (6, 25), (25, 12), (PLAYS, 0))
"""After so many plays, a deal is passed over if it is this many points outside the band."""
_HASTY_PLAYS = 20
"""On an Easy deal a hasty player wins every one of these."""
_TILT = 1.3
_DEPTHS = (*(pile - row for row in PILES for pile in PILES[row:]), *[2] * 24)
"""How many cards lie on each of a deal's cards. The stock counts as fairly near."""


def candidate_from(lots: Sequence[float], draw: int, grade: Grade) -> Deck:
    """A candidate for this grade, from LOTS random numbers below 1.

    Only about one fair shuffle in 400 is Easy in Draw 3, so there low cards tend to lie higher.
    """
    tilt = _TILT / KING if (draw, grade) == (3, Grade.EASY) else 0
    cards = sorted(PACK, key=lambda card: lots[card] + tilt * rank(card))
    if not tilt:
        return tuple(cards)
    places = sorted(PACK, key=lambda place: _DEPTHS[place] + lots[len(PACK) + place])
    return tuple(card for _, card in sorted(zip(places, cards, strict=True)))


def candidates(source: Random, draw: int, grade: Grade) -> Iterator[Deck]:
    while True:
        yield candidate_from([source.random() for _ in range(RANDOM_NUMBERS)], draw, grade)


def has_grade(start: Position, grade: Grade) -> bool:
    warm()
    from games.solver.search.plain_player import outcomes

    if grade == Grade.EASY and not all(outcomes(start, range(-_HASTY_PLAYS, 0))):
        return False
    band, plays = BANDS[grade], outcomes(start, range(PLAYS))
    won = played = 0
    for until, slack in _LOOKS:
        won, played = won + sum(islice(plays, until - played)), until
        if not band[0] - slack <= PLAYS * won / played <= band[-1] + slack:
            return False
    # The two ends must also hold for a player who follows the tips to the letter.
    if grade in (Grade.EASY, Grade.EXPERT):
        return bool(win_by_tips(start)) == (grade == Grade.EASY)
    return True


def first_of_grade(deals: Iterable[Deck], draw: int, grade: Grade) -> Proven:
    """The same candidates always give the same deal, with a win that the engine has replayed."""
    for index, deal in enumerate(deals):
        start = Position.dealt(deal, draw)
        if has_grade(start, grade) and (line := proven_line(start)):
            return Proven(index, deal, line)
    raise NoneFound(f"None of the deals is {grade}.")
