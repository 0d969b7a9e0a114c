"""The networks' weights. tools/training/network.py makes them."""

from functools import cache
from pathlib import Path

import numpy as np

from games.coach.kernels.network import IN_ROWS, WEIGHTS
from games.coach.kernels.vectors import Floats, Rows, aligned, floats
from games.engine.ruleset import Rules


def network_for(rules: Rules) -> str:
    """The name of the network that plays by these rules, and of its calibration."""
    kind = "draw" if not rules.passes else "vegas" if rules.is_vegas else "limited"
    return f"{kind}{rules.draw}"


def path_of(network: str) -> Path:
    return Path(__file__).with_name("networks") / f"{network}.npz"


@cache
def weights_for(network: str) -> tuple[Rows, Floats]:
    rows, weights = aligned(IN_ROWS, np.int8), floats(WEIGHTS)
    with np.load(path_of(network)) as stored:
        rows[:], weights[:] = stored["rows"], stored["layers"]
    return rows, weights
