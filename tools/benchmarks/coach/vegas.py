"""How many cards the coach sends home in Vegas, and in what CPU time. 10.4 breaks even."""

import time
from argparse import ArgumentParser
from statistics import fmean

from games import coach
from games.engine import DRAWS, Position, Rules, play_all, read_deal
from tools.benchmarks.intervals import mean, share
from tools.benchmarks.samples import DEALS, fresh_deals, percentiles


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, nargs="+", choices=DRAWS, default=DRAWS)
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--fresh", type=int, help="so many shuffles, not the reference deals")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if options.fresh:
        deals = fresh_deals(options.seed, options.fresh)
    else:
        rows = (DEALS / "verdicts-draw1.tsv").read_text().splitlines()
        deals = [read_deal(row.split("\t")[1]) for row in rows]
    coach.warm()
    for draw in options.draw:
        homes, times = [], []
        for start in (Position.dealt(deal, Rules.vegas(draw)) for deal in deals):
            began = time.thread_time()
            line = coach.play(start, effort=options.effort)
            times.append(time.thread_time() - began)
            homes.append(play_all(start, line).cards_home)
        won = share(homes.count(52), len(homes))
        print(f"Draw {draw}: {mean(homes, places=2)} cards home, won {won}")
        print(f"  mean {1000 * fmean(times):.0f} ms, {percentiles(times)}", flush=True)


if __name__ == "__main__":
    main()
