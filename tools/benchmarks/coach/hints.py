"""The site's hints: whether they alone win, how long one takes, and what they say."""

import random
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from statistics import median

from games import coach
from games.advice import Advice, counsel
from games.engine.moves import DRAW, Line
from games.engine.position import Position
from games.engine.ruleset import DRAWS
from games.engine.seen import follow
from games.solver.dealing import first_winnable
from tools.benchmarks.samples import careless_play, percentiles, shuffles


def hints_from(start: Position, moves: Line) -> Iterator[tuple[Advice, float, Line]]:
    """Follow whole ideas for as long as there are any. Each comes with its CPU time."""
    *_, (position, known) = follow(start, moves)
    idea = None
    while not position.won:
        began = time.thread_time()
        advice = counsel(start, moves, known, idea)
        line = tuple(step.move for step in advice.steps)
        moves, idea = moves + line, advice.idea
        yield advice, time.thread_time() - began, moves
        if idea is None:
            return
        *_, (position, known) = follow(position, line, known)


def measure(draw: int, games: int) -> None:
    source = random.Random(draw)
    times, lengths, kinds, strayed = [], [], Counter[str](), []
    for _ in range(games):
        start = Position.dealt(first_winnable(shuffles(source), draw).deal, draw)
        for advice, seconds, moves in hints_from(start, ()):  # noqa: B007 (the last is the game)
            times.append(seconds)
            kinds["only look at the stock"] += all(step.move == DRAW for step in advice.steps)
            kinds["rest on hidden cards"] += bool(advice.idea and advice.idea.needs_hidden)
        positions = [position for position, _ in follow(start, moves)]
        if positions[-1].won and len(set(positions)) == len(positions):
            lengths.append(len(moves))
        careless = careless_play(source, start, source.randint(5, 100))
        strayed.append(next(hints_from(start, careless))[1])
    print(
        f"Draw {draw}: {len(lengths)} of {games} won with no repeat, median {median(lengths)} moves"
    )
    print(f"  {len(times)} hints: {percentiles(times)}; {dict(kinds)}")
    print(f"  After careless play: {percentiles(strayed)}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    coach.warm()
    for draw in DRAWS:
        measure(draw, options.games)


if __name__ == "__main__":
    main()
