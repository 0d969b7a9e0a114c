"""Whether the bank's solutions really win more often, and how long an answer takes to check."""

import argparse
import random
import time
from statistics import fmean

from games import coach
from games.puzzles import Puzzle, check_answer, read_bank, stock_seen
from tools.benchmarks.coach.review import wins_after
from tools.benchmarks.samples import percentiles

MARK = 0.15


def gain(puzzle: Puzzle, source: random.Random, layouts: int, effort: float) -> float:
    """The coach plays on from each. Where the table looks stuck, the other choice is to give up."""
    seen, tempting = stock_seen(puzzle.position), puzzle.tempting
    starts = (seen.imagined(source.sample(seen.unknown, len(seen.unknown))) for _ in range(layouts))
    return fmean(
        wins_after(start, seen, puzzle.solution, effort)
        - bool(tempting and wins_after(start, seen, (tempting,), effort))
        for start in starts
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200)
    parser.add_argument("--layouts", type=int, default=60)
    parser.add_argument("--effort", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=2_403)
    options = parser.parse_args()
    coach.warm()
    source, times = random.Random(options.seed), list[float]()
    gains: dict[str, list[float]] = {"Which move?": [], "It only looks stuck": []}
    for puzzle in source.sample(list(read_bank()), options.puzzles):
        kind = "Which move?" if puzzle.tempting else "It only looks stuck"
        gains[kind].append(gain(puzzle, source, options.layouts, options.effort))
        began = time.thread_time()
        check_answer(stock_seen(puzzle.position), puzzle.solution, puzzle.solution)
        times.append(time.thread_time() - began)
    for kind, found in gains.items():
        enough = sum(each >= MARK for each in found)
        print(f"{kind} {enough} of {len(found)} gain {MARK:.0%}; the mean is {fmean(found):.0%}")
    print(f"CPU time to check an answer: {percentiles(times)}")


if __name__ == "__main__":
    main()
