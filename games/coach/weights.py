"""The network's weights, one file for each draw. tools/training/network.py makes them."""

from functools import cache
from pathlib import Path

import numpy as np

from games.coach.kernels.network import IN_ROWS, WEIGHTS
from games.coach.kernels.vectors import Floats, Rows, aligned, floats


def path_of(draw: int) -> Path:
    return Path(__file__).with_name(f"draw{draw}.npz")


@cache
def weights_for(draw: int) -> tuple[Rows, Floats]:
    rows, weights = aligned(IN_ROWS, np.int8), floats(WEIGHTS)
    with np.load(path_of(draw)) as stored:
        rows[:], weights[:] = stored["rows"], stored["layers"]
    return rows, weights
