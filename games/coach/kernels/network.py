"""The learnt guess at a state's value: the sum of its facts' rows, and one more layer."""

import math
from typing import NamedTuple

from games.coach.kernels.features import describe
from games.coach.kernels.fields import CASHED_IN, WAITING
from games.coach.kernels.rows import MOST_FACTS, ROWS
from games.coach.kernels.states import banked, is_won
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

HALF_ROW = 2 * WIDTH
IN_ROWS = 2 * HALF_ROW * ROWS
# The other weights:
MIDDLE = 0  # a vector for each of the sums
BIAS = MIDDLE + 2 * HALF_ROW * WIDTH
OUTPUT = BIAS + WIDTH
DIRECT = OUTPUT + WIDTH  # from the sums straight to the output
SCALES = DIRECT + HALF_ROW  # what a one in each lane of the rows stands for
WEIGHTS = SCALES + HALF_ROW
# What the layers last held:
SUMS, UNITS = 0, 2 * HALF_ROW
LAYERS = UNITS + WIDTH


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
    direct = spread(0)
    for lane in range(0, HALF_ROW, WIDTH):
        first = load(rows, facts[0] * HALF_ROW + lane)
        second = load(rows, (facts[0] ^ 1) * HALF_ROW + lane)
        for index in range(1, size):
            first = plus(first, load(rows, facts[index] * HALF_ROW + lane))
            second = plus(second, load(rows, (facts[index] ^ 1) * HALF_ROW + lane))
        scales = load(weights, SCALES + lane)
        left, right = times(as_floats(first), scales), times(as_floats(second), scales)
        store(layers, SUMS + lane, where_positive(left, left))
        store(layers, SUMS + HALF_ROW + lane, where_positive(right, right))
        direct = plus(direct, times(plus(left, right), load(weights, DIRECT + lane)))
    left, right = load(weights, BIAS), spread(0)
    for unit in range(HALF_ROW):
        other = unit + HALF_ROW
        left = plus(left, times(spread(layers[unit]), load(weights, MIDDLE + unit * WIDTH)))
        right = plus(right, times(spread(layers[other]), load(weights, MIDDLE + other * WIDTH)))
    units = plus(left, right)
    units = where_positive(units, units)
    store(layers, UNITS, units)
    return 1 / (1 + math.exp(-total(plus(direct, times(units, load(weights, OUTPUT))))))


@inner
def guess(network: Network, game: Words, state: Words) -> float:
    """The chance of a win, or in Vegas the share of the cards that will end at home."""
    sure = banked(game, state)
    if state[WAITING] == CASHED_IN:
        return sure
    if is_won(game, state):
        return 1.0
    return sure + (1 - sure) * forward(network, describe(game, state, network.facts))
