"""Points, hints and the clock."""

from datetime import timedelta

from games.engine.moves import Effect
from games.engine.position import FOUNDATIONS, STOCK, WASTE
from games.engine.ruleset import Rules

TO_FOUNDATION = 10
WASTE_TO_PILE = 5
TURN_UP = 5
FROM_FOUNDATION = -15
TURN_WASTE_OVER = {1: -100, 3: 0}

VEGAS_STAKE = 52
VEGAS_PER_CARD = 5

FREE_HINTS = 3
HINT_COST = 25

LONGEST_GAP = timedelta(minutes=2)


def points_for(effect: Effect, draw: int) -> int:
    points = TURN_UP if effect.turned else 0
    if effect.target in FOUNDATIONS:
        return points + TO_FOUNDATION
    if effect.target == STOCK:
        return TURN_WASTE_OVER[draw]
    if effect.source == WASTE:
        return WASTE_TO_PILE
    return FROM_FOUNDATION if effect.source in FOUNDATIONS else points


def vegas_score(cards_home: int) -> int:
    return VEGAS_PER_CARD * cards_home - VEGAS_STAKE


def score_of(points: int, penalty: int, rules: Rules) -> int:
    return points - VEGAS_STAKE if rules.is_vegas else max(0, points - penalty)


def time_bonus(seconds: int, rules: Rules) -> int:
    return 700_000 // seconds if seconds >= 30 and not rules.is_vegas else 0


def clock_ms(gap: timedelta) -> int:
    """What the time between two actions adds to the clock."""
    return max(0, min(gap, LONGEST_GAP) // timedelta(milliseconds=1))
