"""The network's weights, one file for each draw. tools/training/network.py makes them."""

from functools import cache
from pathlib import Path

import numpy as np

from games.coach.kernels.network import IN_ROWS, SCALES, WEIGHTS, Network
from games.coach.kernels.vectors import WIDTH, Floats, Rows, aligned, floats


def _path(draw: int) -> Path:
    return Path(__file__).with_name(f"draw{draw}.npz")


@cache
def weights_for(draw: int) -> tuple[Rows, Floats]:
    rows, weights = aligned(IN_ROWS, np.int8), floats(WEIGHTS)
    with np.load(_path(draw)) as stored:
        rows[:], weights[:] = stored["rows"], stored["layers"]
    return rows, weights


def save(draw: int, network: Network) -> None:
    """Round the rows to bytes."""
    lanes, weights = network.rows.reshape(-1, WIDTH), network.weights.copy()
    weights[SCALES:] = np.abs(lanes).max(axis=0) / 127
    rows = np.round(lanes / weights[SCALES:]).astype(np.int8).ravel()
    np.savez_compressed(_path(draw), rows=rows, layers=weights)
