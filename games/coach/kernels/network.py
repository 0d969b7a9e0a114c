"""The learnt guess at a state's chance: the sum of its facts' rows, and one more layer."""

import math

from games.coach.kernels.features import ROWS, describe
from games.coach.kernels.states import is_won
from games.coach.kernels.vectors import (
    WIDTH,
    Floats,
    load,
    plus,
    spread,
    store,
    times,
    total,
    where_positive,
)
from games.solver.kernels.jit import Words, inner

# The weights are two vectors for each row, and then:
MIDDLE = 2 * WIDTH * ROWS  # a vector for each of the sums
BIAS = MIDDLE + 2 * WIDTH * WIDTH
OUTPUT = BIAS + WIDTH
DIRECT = OUTPUT + WIDTH  # from the sums straight to the output
WEIGHTS = DIRECT + WIDTH
# What the layers last held:
SUMS, UNITS = 0, 2 * WIDTH
LAYERS = 3 * WIDTH


@inner
def forward(weights: Floats, facts: Words, size: int, layers: Floats) -> float:
    left = right = spread(0)
    for index in range(size):
        left = plus(left, load(weights, facts[index] * WIDTH))
        right = plus(right, load(weights, (facts[index] ^ 1) * WIDTH))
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
def guess(weights: Floats, game: Words, state: Words, facts: Words, layers: Floats) -> float:
    if is_won(game, state):
        return 1.0
    return forward(weights, facts, describe(game, state, facts), layers)
