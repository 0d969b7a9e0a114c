"""Verdicts and the most cards home under the Vegas limits, each within a second of CPU time."""

import time
from argparse import ArgumentParser
from statistics import fmean

from games.engine import DRAWS, Position, Rules, play_all
from games.solver import Verdict, most_home, solve_position, warm, wins
from tools.benchmarks.intervals import share
from tools.benchmarks.samples import fresh_deals, percentiles, vegas_deals


def _measure(name: str, starts: list[Position], answers: list[tuple[str, int]]) -> None:
    solutions, bests, times = [], [], []
    for start in starts:
        solutions.append(solve_position(start, 1))
        began = time.thread_time()
        bests.append(most_home(start, 1))
        times.append(time.thread_time() - began)
        assert wins(start, solutions[-1].line) == (solutions[-1].verdict is Verdict.WINNABLE)
        assert play_all(start, bests[-1].line).cards_home == bests[-1].home
    decided = sum(each.verdict is not Verdict.UNKNOWN and each.seconds <= 1 for each in solutions)
    print(f"{name}: decided {share(decided, len(starts))}")
    print(f"  {percentiles([each.seconds for each in solutions])}")
    print(f"  winnable {share(sum(bool(each.line) for each in solutions), len(starts))}")
    print(f"  most home proven {share(sum(each.proven for each in bests), len(starts))}")
    print(
        f"  {percentiles(times)}; mean {fmean(each.home for each in bests):.1f} cards", flush=True
    )
    if answers:
        wrong = sum(
            solution.verdict not in (verdict, Verdict.UNKNOWN)
            or best.home > home
            or (best.proven and best.home < home)
            for solution, best, (verdict, home) in zip(solutions, bests, answers, strict=True)
        )
        print(f"  answers that differ from the reference: {wrong}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, nargs="+", choices=DRAWS, default=DRAWS)
    parser.add_argument("--fresh", type=int, help="so many shuffles, not the reference deals")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    warm()
    for draw in options.draw:
        if options.fresh:
            deals = fresh_deals(options.seed, options.fresh)
            _measure(
                f"Draw {draw}", [Position.dealt(deal, Rules.vegas(draw)) for deal in deals], []
            )
        else:
            rows = vegas_deals(draw)
            _measure(f"Draw {draw}", [start for start, *_ in rows], [row[1:] for row in rows])


if __name__ == "__main__":
    main()
