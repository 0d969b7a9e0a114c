"""What a graded deal costs, and how another player fares at each grade."""

import random
import time
from argparse import ArgumentParser

from games.engine import DRAWS, PASSES, Position, Rules
from games.solver import RATED, candidates, first_of_grade, warm
from tools.benchmarks.samples import percentiles
from tools.benchmarks.solver import rival


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, choices=PASSES)
    parser.add_argument("--deals", type=int, default=150)
    options, source = parser.parse_args(), random.Random(0)
    warm()
    for rules in (Rules(draw, options.passes) for draw in DRAWS):
        for grade in RATED:
            times, won = [], 0
            for _ in range(options.deals):
                began, deals = time.thread_time(), candidates(source, rules, grade)
                deal = first_of_grade(deals, rules.draw, grade, rules.passes).deal
                times.append(time.thread_time() - began)
                won += rival.wins(Position.dealt(deal, rules), source)
            rate = won / options.deals
            print(f"Draw {rules.draw}, {grade}: {percentiles(times)}. The rival wins {rate:.0%}")


if __name__ == "__main__":
    main()
