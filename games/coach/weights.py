"""The network's weights, one file for each draw. benchmarks/coach_training.py makes them."""

from functools import cache
from pathlib import Path

import numpy as np

from games.coach.kernels.network import MIDDLE, WEIGHTS
from games.coach.kernels.vectors import Floats, floats

# The rows are many and small, so they are stored as whole numbers of this step.
_STEP = 1 / 128


def _path(draw: int) -> Path:
    return Path(__file__).with_name(f"draw{draw}.npz")


@cache
def weights_for(draw: int) -> Floats:
    weights = floats(WEIGHTS)
    with np.load(_path(draw)) as stored:
        weights[:MIDDLE], weights[MIDDLE:] = stored["rows"] * _STEP, stored["layers"]
    return weights


def save(draw: int, weights: Floats) -> None:
    rows = np.round(weights[:MIDDLE] / _STEP).clip(-127, 127).astype(np.int8)
    np.savez_compressed(_path(draw), rows=rows, layers=weights[MIDDLE:])
