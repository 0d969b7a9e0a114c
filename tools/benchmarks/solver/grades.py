"""What a graded deal costs, and how another player fares at each grade."""

import os
import random
import time

from games.engine.position import DRAWS, Position
from games.solver.grades import RATED
from games.solver.grading import candidates, first_of_grade
from games.solver.warmup import warm
from tools.benchmarks.samples import percentiles
from tools.benchmarks.solver import rival

DEALS = 150


def main() -> None:
    warm()
    source = random.Random(0)
    for draw in DRAWS:
        for grade in RATED:
            times, won = [], 0
            for _ in range(DEALS):
                began = time.thread_time()
                deal = first_of_grade(candidates(source, draw, grade), draw, grade).deal
                times.append(time.thread_time() - began)
                won += rival.wins(Position.dealt(deal, draw), source)
            print(f"Draw {draw}, {grade}: {percentiles(times)}. The rival wins {won / DEALS:.0%}")
    print(f"Load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
