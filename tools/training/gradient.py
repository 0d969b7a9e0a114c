"""One step of learning, and the network before its first."""

from typing import NamedTuple

import numpy as np

from games.coach.kernels.features import describe
from games.coach.kernels.network import (
    BIAS,
    DIRECT,
    HALF_ROW,
    IN_ROWS,
    MIDDLE,
    OUTPUT,
    SCALES,
    UNITS,
    WEIGHTS,
    Network,
    forward,
    network_of,
)
from games.coach.kernels.rows import ROWS
from games.coach.kernels.states import banked
from games.coach.kernels.vectors import (
    WIDTH,
    Floats,
    floats,
    load,
    plus,
    spread,
    store,
    times,
    total,
    where_positive,
)
from games.solver.kernels.jit import Words, inner, words

_LAYER_RATE = 0.25  # the layers see every position, so they take smaller steps than the rows


class Learner(NamedTuple):
    network: Network
    """With rows of floats."""
    paces: Floats
    """For each row, how fast it learns. Rare facts take larger steps."""
    uses: Words
    """How often each row has been learnt from, and last the number of steps."""


def beginner() -> Learner:
    source, rows, weights = np.random.default_rng(1), floats(IN_ROWS), floats(WEIGHTS)
    rows[:] = source.normal(0, 0.005, IN_ROWS)
    weights[MIDDLE:BIAS] = source.normal(0, 0.12, BIAS - MIDDLE)
    weights[OUTPUT:DIRECT] = source.normal(0, 0.15, WIDTH)
    weights[DIRECT : DIRECT + 4], weights[SCALES:] = 0.15, 1
    return Learner(network_of(rows, weights), floats(ROWS) + 1, words(ROWS + 1))


def going_on_from(network: Network) -> Learner:
    """A learner that begins as this network, whose rows are bytes."""
    rows, weights, uses = floats(IN_ROWS), floats(WEIGHTS), words(ROWS + 1)
    rows[:] = (network.rows.reshape(-1, HALF_ROW) * network.weights[SCALES:]).ravel()
    weights[:SCALES], weights[SCALES:] = network.weights[:SCALES], 1
    uses[:ROWS] = rows.reshape(ROWS, -1).any(axis=1)
    return Learner(network_of(rows, weights), floats(ROWS) + 1, uses)


def set_paces(learner: Learner) -> None:
    often = learner.uses[:ROWS] / learner.uses[ROWS]
    learner.paces[:] = (0.05 / (often + 0.002)) ** 0.3


def round_into(learner: Learner, rounded: Network) -> None:
    """Write the network with bytes for rows, as the coach uses it. Unused rows stay zero."""
    used = np.flatnonzero(learner.uses[:ROWS])
    lanes = learner.network.rows.reshape(ROWS, 2, HALF_ROW)[used]
    scales = np.abs(lanes).max(axis=(0, 1), initial=1e-6) / 127
    rounded.weights[:SCALES], rounded.weights[SCALES:] = learner.network.weights[:SCALES], scales
    rounded.rows.reshape(ROWS, 2, HALF_ROW)[used] = np.rint(lanes / scales)


@inner
def _add(weights: Floats, at: int, change: Floats, scale: float) -> None:
    store(weights, at, plus(load(weights, at), times(change, spread(scale))))


@inner
def learn(learner: Learner, game: Words, state: Words, target: float, rate: float) -> None:
    """One step down the gradient of the cross-entropy."""
    rows, weights, facts, layers = learner.network
    size, sure = describe(game, state, facts), banked(game, state)
    step = rate * (target - sure - (1 - sure) * forward(learner.network, size))
    blame = where_positive(load(layers, UNITS), load(weights, OUTPUT))
    _add(weights, OUTPUT, load(layers, UNITS), _LAYER_RATE * step)
    _add(weights, BIAS, blame, _LAYER_RATE * step)
    for unit in range(2 * HALF_ROW):
        if layers[unit] > 0:
            passed_back = total(times(load(weights, MIDDLE + unit * WIDTH), blame))
            _add(weights, MIDDLE + unit * WIDTH, blame, _LAYER_RATE * step * layers[unit])
            layers[unit] = passed_back
    for lane in range(0, HALF_ROW, WIDTH):
        left = plus(load(weights, DIRECT + lane), load(layers, lane))
        right = plus(load(weights, DIRECT + lane), load(layers, HALF_ROW + lane))
        for index in range(size):
            fact = facts[index]
            _add(rows, fact * HALF_ROW + lane, left, step * learner.paces[fact >> 1])
            _add(rows, (fact ^ 1) * HALF_ROW + lane, right, step * learner.paces[fact >> 1])
    for index in range(size):
        learner.uses[facts[index] >> 1] += 1
    learner.uses[ROWS] += 1
