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
    unseen_stock = seen.places[STOCK].count(None) / 24
    return odds, odds * face_down, 1, face_down, unseen_stock, seen.passes_left or 0


def calibrated(value: float, seen: Seen, method: Method) -> float:
    if seen.rules.is_vegas:
        return min(max(value, 0.0), 1.0)
    return corrected(value, seen, _fits()[network_for(seen.rules)][method])


def corrected(value: float, seen: Seen, fit: list[float]) -> float:
    if not 0 < value < 1:
        return float(value > 0)
    parts = terms(value, seen)
    correction = sum(part * factor for part, factor in zip(parts, fit, strict=True))
    return 1 / (1 + math.exp(-parts[0] - correction))


@cache
def _fits() -> dict[str, dict[str, list[float]]]:
    return dict(json.loads(FITS.read_text()))
