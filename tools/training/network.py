"""Learn the coach's network from nothing, by self-play, and store it in the package.

The network plays by its own guesses, and each guess is then moved towards those that followed it
(temporal-difference learning). The same options always give the same weights.
"""

import time
from argparse import ArgumentParser
from typing import NamedTuple

import numpy as np

from games.coach.encoding import game_of
from games.coach.kernels import states
from games.coach.kernels.features import ROWS, describe
from games.coach.kernels.jit import kernel
from games.coach.kernels.network import (
    BIAS,
    DIRECT,
    IN_ROWS,
    MIDDLE,
    OUTPUT,
    SCALES,
    UNITS,
    WEIGHTS,
    Network,
    forward,
    guess,
    network_of,
)
from games.coach.kernels.states import DEALT_AT, NOT_WAITING, STATE, WAITING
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
from games.coach.weights import path_of
from games.engine.cards import PACK
from games.engine.position import DRAWS, Position
from games.engine.seen import Seen
from games.solver.kernels.jit import Words, inner, scramble, words
from games.solver.kernels.masks import NO_CARD

_BATCH = 1_000
_RATE = 0.015  # at first; it falls evenly to nothing
_LAYER_RATE = 0.25  # the layers see every position, so they take smaller steps than the rows
_FORESIGHT = 0.45  # the share of a target that comes from beyond the next position
# In 1,024ths: a take at random, so that poor positions are learnt too; and leaving a settled game.
_WHIM, _BOREDOM = 30, 200
_SETTLED = 0.004
_LONGEST = 100


class Learner(NamedTuple):
    network: Network
    paces: Floats
    """For each row, how fast it learns. Rare facts take larger steps."""
    uses: Words
    game: Words
    path: Words
    children: Words
    next_values: Floats


@inner
def _add(weights: Floats, at: int, change: Floats, scale: float) -> None:
    store(weights, at, plus(load(weights, at), times(change, spread(scale))))


@inner
def _learn(learner: Learner, state: Words, target: float, rate: float) -> None:
    """One step down the gradient of the cross-entropy."""
    rows, weights, facts, layers = learner.network
    size = describe(learner.game, state, facts)
    step = rate * (target - forward(learner.network, size))
    blame = where_positive(load(layers, UNITS), load(weights, OUTPUT))
    _add(weights, OUTPUT, load(layers, UNITS), _LAYER_RATE * step)
    _add(weights, BIAS, blame, _LAYER_RATE * step)
    for unit in range(2 * WIDTH):
        if layers[unit] > 0:
            passed_back = total(times(load(weights, MIDDLE + unit * WIDTH), blame))
            _add(weights, MIDDLE + unit * WIDTH, blame, _LAYER_RATE * step * layers[unit])
            layers[unit] = passed_back
    left = plus(load(weights, DIRECT), load(layers, 0))
    right = plus(load(weights, DIRECT), load(layers, WIDTH))
    for index in range(size):
        fact = facts[index]
        _add(rows, fact * WIDTH, left, step * learner.paces[fact >> 1])
        _add(rows, (fact ^ 1) * WIDTH, right, step * learner.paces[fact >> 1])
        learner.uses[fact >> 1] += 1
    learner.uses[ROWS] += 1


@inner
def _deal(game: Words, state: Words, seed: int) -> None:
    states.imagine(game, seed)
    for field in range(STATE):
        state[field] = 0
    for pile in range(7):
        state[WAITING] = pile
        states.set_pile(state, pile, NO_CARD, pile + 1)
        states.show(state, game[DEALT_AT + states.slot_of(state)], state)


@inner
def _step(learner: Learner, state: Words, after: Words, luck: int) -> tuple[float, bool]:
    """Play on. Returns the best value on offer, or -1 for none, and whether that was taken."""
    game, children = learner.game, learner.children
    if state[WAITING] == NOT_WAITING:
        size = states.takes(game, state, states.offered(game, state), children)
    else:
        size = 1
        states.show(state, game[DEALT_AT + states.slot_of(state)], children)
    best, most = 0, -1.0
    for index in range(size):
        value = guess(learner.network, game, children[index * STATE :])
        if value > most:
            best, most = index, value
    chosen = (luck >> 44 & 0xFFFF) % size if size and luck >> 24 & 1023 < _WHIM else best
    states.copy(children[chosen * STATE :], after)
    return most, chosen == best


@kernel
def practise(learner: Learner, first_seed: int, rate: float) -> float:
    """Play and learn from a batch of games. Returns the mean result."""
    path, next_values, results = learner.path, learner.next_values, 0.0
    for seed in range(first_seed, first_seed + _BATCH):
        _deal(learner.game, path, seed)
        steps, value, whims = 0, 0.0, 0
        while value >= 0 and not states.is_won(learner.game, path[steps * STATE :]):
            luck = scramble(scramble(seed) + 1000 + steps)
            here = path[steps * STATE :]
            value, was_best = _step(learner, here, here[STATE:], luck)
            next_values[steps], whims = max(value, 0.0), whims * 2 + (not was_best)
            steps += 1
            if min(value, 1 - value) < _SETTLED and luck >> 34 & 1023 < _BOREDOM:
                break
        target = next_values[steps - 1]
        results += target
        for step in range(steps - 1, -1, -1):
            foresight = 0.0 if whims & 1 else _FORESIGHT
            target, whims = foresight * target + (1 - foresight) * next_values[step], whims >> 1
            _learn(learner, path[step * STATE :], target, rate)
    return results / _BATCH


def _beginner(draw: int) -> Learner:
    source, rows, weights = np.random.default_rng(draw), floats(IN_ROWS), floats(WEIGHTS)
    rows[:] = source.normal(0, 0.005, IN_ROWS)
    weights[MIDDLE:BIAS] = source.normal(0, 0.15, BIAS - MIDDLE)
    weights[OUTPUT:DIRECT] = source.normal(0, 0.15, WIDTH)
    weights[DIRECT : DIRECT + 4], weights[SCALES:] = 0.15, 1
    dealt = Position.dealt(PACK, draw)
    unseen = Seen(draw, tuple((None,) * len(cards) for cards in dealt.places), dealt.down)
    return Learner(
        network=network_of(rows, weights),
        paces=floats(ROWS),
        uses=words(ROWS + 1),
        game=game_of(unseen),
        path=words(_LONGEST * STATE),
        children=words(states.MOST_TAKES * STATE),
        next_values=floats(_LONGEST),
    )


def train(draw: int, games: int, report_every: int = 200_000) -> Network:
    learner, batches, results = _beginner(draw), games // _BATCH, []
    for batch in range(batches):
        often = learner.uses[:ROWS] / max(1, learner.uses[ROWS])
        learner.paces[:] = (0.05 / (often + 0.002)) ** 0.3 if batch else 1
        results.append(practise(learner, batch * _BATCH, _RATE * (1 - batch / batches)))
        if len(results) * _BATCH == report_every:
            played, seconds = (batch + 1) * _BATCH, time.process_time()
            print(f"{played:,} games, {seconds:.0f} s: {np.mean(results):.1%} won", flush=True)
            results.clear()
    learner.network.rows.reshape(ROWS, -1)[learner.uses[:ROWS] == 0] = 0
    return learner.network


def save(draw: int, network: Network) -> None:
    """Round the rows to bytes."""
    lanes, weights = network.rows.reshape(-1, WIDTH), network.weights.copy()
    weights[SCALES:] = np.abs(lanes).max(axis=0) / 127
    rows = np.round(lanes / weights[SCALES:]).astype(np.int8).ravel()
    np.savez_compressed(path_of(draw), rows=rows, layers=weights)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=DRAWS)
    parser.add_argument("games", type=int)
    options = parser.parse_args()
    save(options.draw, train(options.draw, options.games))


if __name__ == "__main__":
    main()
