"""What the coach's calls return."""

import math
from statistics import fmean
from typing import NamedTuple

from games.engine.moves import Line


class Choice(NamedTuple):
    line: Line
    """Up to and including the first move that shows a new card. Empty if the coach gives up."""
    chance: float
    """Of a win. In Vegas, the share of the pack that is expected to go home."""


class Lead(NamedTuple):
    """How far one line's chance is above another's."""

    size: float
    error: float
    """One standard error."""


class Weight(NamedTuple):
    chance: float
    results: tuple[float, ...]
    """An estimate from each sampled layout. Their mean is the chance."""

    def over(self, other: "Weight") -> Lead:
        """Both must come from the same position, salt and number of samples."""
        gaps = [ours - theirs for ours, theirs in zip(self.results, other.results, strict=True)]
        size = self.chance - other.chance
        spread = fmean((gap - size) ** 2 for gap in gaps)
        return Lead(size, math.sqrt(spread / (len(gaps) - 1)))
