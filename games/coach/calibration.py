"""From the network's values to how often the coach then wins.

The network learnt the chances of a player who never looks ahead, so the coach wins more than it
says. A correction is added to the log of the odds. tools/training/chances.py fits it.
Vegas has none, since its values only rank lines.
"""

import json
import math
from enum import StrEnum
from functools import cache
from pathlib import Path

from games.coach.weights import network_for
from games.engine.position import PILES, STOCK
from games.engine.seen import Seen

FITS = Path(__file__).with_name("calibration.json")
_SURE = 1e-6


class Method(StrEnum):
    TREE = "tree"
    PLAYOUTS = "playouts"


def terms(value: float, seen: Seen) -> tuple[float, ...]:
    """What the correction depends on. The first term is the log of the odds."""
    value = min(max(value, _SURE), 1 - _SURE)
    odds = math.log(value / (1 - value))
    face_down = sum(seen.places[pile].count(None) for pile in PILES) / 21
    return odds, odds * face_down, 1, face_down, seen.places[STOCK].count(None) / 24


def calibrated(value: float, seen: Seen, method: Method) -> float:
    if not 0 < value < 1:
        return float(value > 0)
    if seen.rules.is_vegas:
        return value
    parts = terms(value, seen)
    fit = _fits()[network_for(seen.rules)][method]
    correction = sum(part * factor for part, factor in zip(parts, fit, strict=True))
    return 1 / (1 + math.exp(-parts[0] - correction))


@cache
def _fits() -> dict[str, dict[str, list[float]]]:
    return dict(json.loads(FITS.read_text()))
