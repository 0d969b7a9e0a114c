"""Learn one of the coach's networks by self-play, and store it in the package.

The same options always give the same weights.
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.coach.encoding import game_of, state_of
from games.coach.kernels import fields
from games.coach.kernels.network import IN_ROWS, WEIGHTS, Network, network_of
from games.coach.kernels.tree import DEEPEST, new_tree
from games.coach.kernels.vectors import aligned, floats
from games.coach.weights import path_of, weights_for
from games.engine.cards import PACK
from games.engine.position import Position
from games.engine.ruleset import Rules
from games.engine.seen import Seen
from games.solver.kernels.jit import Words, words
from tools.training.gradient import beginner, going_on_from, round_into, set_paces
from tools.training.practice import Lesson, Notes, practise


class Course(NamedTuple):
    rules: list[str]
    """Those of ten games."""
    lesson: Lesson
    follows: str = ""
    """The network that it begins as, where wins are too rare to learn from at first."""


_TO_WIN = Lesson(rate=0.012, breadth=2, rivals=4, foresight=0.4)
_UNDER_LIMIT = Lesson(rate=0.022, breadth=2, rivals=3, foresight=0.65)
COURSES = {
    "draw1": Course(["1"] * 10, _TO_WIN),
    "draw3": Course(["3"] * 10, _TO_WIN),
    "limited1": Course(["1p1"] * 5 + ["1p2"] + ["1p3"] * 4, _UNDER_LIMIT, "vegas1"),
    "limited3": Course(["3p1"] * 2 + ["3p2"] + ["3p3"] * 7, _UNDER_LIMIT, "vegas3"),
    "vegas1": Course(["1p1v"] * 9 + ["1p3v"], _UNDER_LIMIT._replace(rate=0.05, foresight=0.8)),
    "vegas3": Course(["3p1v"] + ["3p3v"] * 9, _UNDER_LIMIT),
}
_NODES = 180


def _unseen(code: str) -> Seen:
    dealt = Position.dealt(PACK, Rules.from_code(code))
    places = tuple((None,) * len(cards) for cards in dealt.places)
    return Seen(dealt.rules, places, dealt.down, dealt.passes_left)


def _start(code: str) -> Words:
    state = state_of(_unseen(code))
    state[fields.PILES] = 0
    return state


def train(name: str, games: int) -> Iterator[tuple[int, float, Network]]:
    """After each batch: the games played, the batch's mean result, and the network so far."""
    rules, lesson, follows = COURSES[name]
    learner = going_on_from(network_of(*weights_for(follows))) if follows else beginner()
    rounded = network_of(aligned(IN_ROWS, np.int8), floats(WEIGHTS))
    if follows:
        round_into(learner, rounded)
    tree = new_tree(rounded, game_of(_unseen(rules[0])), _NODES)
    notes = Notes(
        words(DEEPEST * fields.STATE),
        floats(DEEPEST),
        floats(DEEPEST),
        words(_NODES),
        words(_NODES),
    )
    starts, played = np.concatenate([_start(code) for code in rules]), 0
    while played < games:
        # Batches begin small, while the network changes fast. The rate falls evenly to nothing.
        tens = min(2 + played // 200, 200)
        now = lesson._replace(rate=lesson.rate * (1 - played / games))
        result = practise(learner, tree, notes, np.tile(starts, tens), played, now)
        played += 10 * tens
        set_paces(learner)
        round_into(learner, rounded)
        yield played, result, rounded


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("games", type=int)
    options, results = parser.parse_args(), []
    for played, result, network in train(options.network, options.games):
        results.append(result)
        if len(results) == 50 or played >= options.games:
            print(
                f"{played:,} games, {time.process_time():.0f} s: {np.mean(results):.2%}", flush=True
            )
            results.clear()
            np.savez_compressed(path_of(options.network), rows=network.rows, layers=network.weights)


if __name__ == "__main__":
    main()
