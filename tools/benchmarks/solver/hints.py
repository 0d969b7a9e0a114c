"""Whether following hints wins, and how long a hint takes by the clock."""

import random
import time
from argparse import ArgumentParser
from collections import Counter
from statistics import median

from games.engine.moves import Line
from games.engine.position import Position
from games.engine.rules import play, play_all
from games.engine.ruleset import DRAWS
from games.solver.dealing import first_winnable
from games.solver.hints import Plan, advise
from games.solver.verdict import Verdict
from games.solver.warmup import warm
from tools.benchmarks.samples import careless_play, percentiles, shuffles


def follow(start: Position, played: Line, plan: Plan | None) -> int | None:
    """How many hints win the game, or None if they fail or repeat a position."""
    moves, position, seen = list(played), play_all(start, played), set()
    while not position.won:
        hint = advise(start, moves, plan)
        if hint.move is None or position in seen:
            return None
        seen.add(position)
        moves.append(hint.move)
        position, plan = play(position, hint.move), plan and hint.plan
    return len(seen)


def summary(lengths: list[int | None]) -> str:
    won = [length for length in lengths if length is not None]
    return f"{len(won)} of {len(lengths)} won with no repeat, in a median of {median(won)} moves"


def measure(draw: int, games: int, keep_plans: bool) -> None:
    source = random.Random(draw)
    verdicts: Counter[Verdict] = Counter()
    whole, halves, times = [], [], []
    for _ in range(games):
        _, deal, line = first_winnable(shuffles(source), draw)
        start = Position.dealt(deal, draw)
        plan = Plan(start, line) if keep_plans else None
        whole.append(follow(start, (), plan))
        for _ in range(3):
            moves = careless_play(source, start, source.randint(5, 100))
            began = time.perf_counter()
            verdict = advise(start, moves, plan).verdict
            times.append(time.perf_counter() - began)
            verdicts[verdict] += 1
        if verdict is Verdict.WINNABLE:
            halves.append(follow(start, moves, plan))
    counts = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict)
    print(f"Draw {draw}, from the deal: {summary(whole)}")
    print(f"Draw {draw}, from mid-game: {summary(halves)}")
    print(f"Draw {draw}, first hint in mid-game: {counts}; {percentiles(times)}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--no-plan", action="store_true", help="never hand a plan back")
    options = parser.parse_args()
    warm()
    for draw in DRAWS:
        measure(draw, options.games, not options.no_plan)


if __name__ == "__main__":
    main()
