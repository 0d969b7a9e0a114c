"""The learnt guess at a state's chance: the sum of its facts' rows, and one more layer."""

import math
from typing import NamedTuple

from games.coach.kernels.features import MOST_FACTS, ROWS, describe
from games.coach.kernels.states import is_won
from games.coach.kernels.vectors import (
    WIDTH,
    Floats,
    Rows,
    as_floats,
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

IN_ROWS = 2 * WIDTH * ROWS  # two vectors for each fact
# The other weights:
MIDDLE = 0  # a vector for each of the sums
BIAS = MIDDLE + 2 * WIDTH * WIDTH
OUTPUT = BIAS + WIDTH
DIRECT = OUTPUT + WIDTH  # from the sums straight to the output
SCALES = DIRECT + WIDTH  # what a one in each lane of the rows stands for
WEIGHTS = SCALES + WIDTH
# What the layers last held:
SUMS, UNITS = 0, 2 * WIDTH
LAYERS = 3 * WIDTH


class Network(NamedTuple):
    """For one thread, since the last two are written in."""

    rows: Rows
    weights: Floats
    facts: Words
    layers: Floats


def network_of(rows: Rows, weights: Floats) -> Network:
    return Network(rows, weights, words(MOST_FACTS), floats(LAYERS))


@inner
def forward(network: Network, size: int) -> float:
    rows, weights, facts, layers = network
    first, second = load(rows, facts[0] * WIDTH), load(rows, (facts[0] ^ 1) * WIDTH)
    for index in range(1, size):
        first = plus(first, load(rows, facts[index] * WIDTH))
        second = plus(second, load(rows, (facts[index] ^ 1) * WIDTH))
    scales = load(weights, SCALES)
    left, right = times(as_floats(first), scales), times(as_floats(second), scales)
    store(layers, SUMS, where_positive(left, left))
    store(layers, SUMS + WIDTH, where_positive(right, right))
    direct = times(plus(left, right), load(weights, DIRECT))
    left, right = load(weights, BIAS), spread(0)
    for unit in range(WIDTH):
        other = unit + WIDTH
        left = plus(left, times(spread(layers[unit]), load(weights, MIDDLE + unit * WIDTH)))
        right = plus(right, times(spread(layers[other]), load(weights, MIDDLE + other * WIDTH)))
    units = plus(left, right)
    units = where_positive(units, units)
    store(layers, UNITS, units)
    return 1 / (1 + math.exp(-total(plus(direct, times(units, load(weights, OUTPUT))))))


@inner
def guess(network: Network, game: Words, state: Words) -> float:
    if is_won(game, state):
        return 1.0
    return forward(network, describe(game, state, network.facts))
