"""How many deals the solver decides, how fast, and whether it is ever wrong."""

from argparse import ArgumentParser
from collections import Counter

from games.engine.position import Position
from games.engine.ruleset import DRAWS
from games.solver.lines import wins
from games.solver.solve import solve
from games.solver.verdict import Verdict
from tools.benchmarks.samples import DEALS, answered_games, fresh_deals, percentiles


def measure(games: list[tuple[Position, str | None]], seconds: float) -> str:
    verdicts: Counter[Verdict] = Counter()
    times, wrong = [], 0
    for start, answer in games:
        verdict, line, taken = solve(start, seconds)
        wrong += verdict is Verdict.WINNABLE and not wins(start, line)
        wrong += verdict is not Verdict.UNKNOWN and answer not in (None, verdict)
        verdicts[verdict] += 1
        times.append(taken)
    counts = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict)
    return f"{counts}, {wrong} wrong; {percentiles(times)}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, nargs="+", default=[0.1, 1.0])
    parser.add_argument("--fresh", type=int, help="so many shuffles, not the reference deals")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    for draw in DRAWS:
        games: list[tuple[Position, str | None]]
        if options.fresh:
            deals = fresh_deals(options.seed, options.fresh)
            games = [(Position.dealt(deal, draw), None) for deal in deals]
        else:
            known = answered_games(DEALS / f"verdicts-draw{draw}.tsv")
            games = [(record.start, answer) for record, answer in known]
        for seconds in options.seconds:
            print(f"Draw {draw}, {seconds} s: {measure(games, seconds)}")


if __name__ == "__main__":
    main()
