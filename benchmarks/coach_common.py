"""What the coach's benchmarks share."""

import math


def share(wins: int, games: int) -> str:
    """With Wilson's 95% interval."""
    z, rate = 1.96, wins / games
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z)
    return f"{wins:,} of {games:,}, {rate:.1%} ({middle - reach:.1%} to {middle + reach:.1%})"
