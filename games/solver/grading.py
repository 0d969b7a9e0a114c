"""Finding a Winnable deal of a wanted grade. The players who rate it see no hidden card."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from games.engine.cards import KING, PACK, Deck, rank
from games.engine.position import PILES, Position
from games.engine.ruleset import Rules
from games.solver.dealing import NoneFound, Proven, proven_line
from games.solver.grades import RATED, Grade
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
_TILTS = {
    "1p1": dict.fromkeys(RATED, 1.5),
    "3": {Grade.EASY: 1.3},
    "3p1": dict.fromkeys(Grade, 3.0),
    "3p2": {Grade.EASY: 3.0, Grade.MEDIUM: 1.0, Grade.HARD: 1.0},
    "3p3": {Grade.EASY: 2.0, Grade.MEDIUM: 1.0},
}
"""By rules code. Where a fair shuffle seldom has a grade, low cards tend to lie higher."""
_IN_PILES = tuple(pile - row for row in PILES for pile in PILES[row:])
_DEPTHS = (*_IN_PILES, *[2] * 24)
"""How many cards lie on each of a deal's cards. The stock counts as fairly near."""
_DEPTHS_UNDER_LIMIT = (*_IN_PILES, *((23 - place) / 4 for place in range(24)))
"""The cards that are drawn first end deepest in the waste."""


def tilt_for(rules: Rules, grade: Grade) -> float:
    return _TILTS.get(rules.played_to_win().code, {}).get(grade, 0)


def candidate_from(lots: Sequence[float], rules: Rules, grade: Grade) -> Deck:
    """A candidate for this grade, from RANDOM_NUMBERS numbers below 1."""
    tilt = tilt_for(rules, grade) / KING
    cards = sorted(PACK, key=lambda card: lots[card] + tilt * rank(card))
    if not tilt:
        return tuple(cards)
    depths = _DEPTHS_UNDER_LIMIT if rules.passes else _DEPTHS
    places = sorted(PACK, key=lambda place: depths[place] + lots[len(PACK) + place])
    return tuple(card for _, card in sorted(zip(places, cards, strict=True)))


def candidates(source: Random, rules: Rules, grade: Grade) -> Iterator[Deck]:
    while True:
        yield candidate_from([source.random() for _ in range(RANDOM_NUMBERS)], rules, grade)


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


def first_of_grade(
    deals: Iterable[Deck], draw: int, grade: Grade, passes: int | None = None
) -> Proven:
    """The same candidates always give the same deal, with a win that the engine has replayed."""
    for index, deal in enumerate(deals):
        start = Position.dealt(deal, Rules(draw, passes))
        if has_grade(start, grade) and (line := proven_line(start)):
            return Proven(index, deal, line)
    raise NoneFound(f"None of the deals is {grade}.")
