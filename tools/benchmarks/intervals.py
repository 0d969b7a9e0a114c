"""Shares and means, written with their 95% intervals."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

Z = 1.96


def share(wins: int, games: int) -> str:
    """With Wilson's interval."""
    rate = wins / games
    middle = (wins + Z * Z / 2) / (games + Z * Z)
    reach = Z * math.sqrt(games * rate * (1 - rate) + Z * Z / 4) / (games + Z * Z)
    return f"{wins:,} of {games:,}, {rate:.1%} ({middle - reach:.1%} to {middle + reach:.1%})"


def mean(values: Sequence[float], scale: float = 1, places: int = 1) -> str:
    error = stdev(values) / math.sqrt(len(values))
    return f"{scale * fmean(values):.{places}f} ± {scale * Z * error:.{places}f}"
