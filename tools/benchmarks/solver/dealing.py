"""How much CPU time a Winnable deal and a fair daily take to find."""

import random
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice

from games.engine.ruleset import DRAWS
from games.solver.dealing import first_winnable
from games.solver.difficulty import THRESHOLDS, fair_deal, label, win_rate
from games.solver.warmup import warm
from tools.benchmarks.samples import percentiles, shuffles


def timed(job: Callable[[], object], runs: int) -> str:
    times = []
    for _ in range(runs):
        began = time.thread_time()
        job()
        times.append(time.thread_time() - began)
    return percentiles(times)


def main() -> None:
    deals = shuffles(random.Random(0))
    for draw in DRAWS:
        print(f"Draw {draw}, not yet compiled: {timed(partial(first_winnable, deals, draw), 300)}")
    warm()
    for draw in DRAWS:
        print(f"Draw {draw}: {timed(partial(first_winnable, deals, draw), 1_000)}")
    for level in THRESHOLDS:
        print(f"Daily, {level}: {timed(partial(fair_deal, deals, level), 50)}")
    labels = Counter(label(win_rate(deal)) for deal in islice(deals, 500))
    print("Of 500 shuffles:", ", ".join(f"{labels[level]} {level}" for level in THRESHOLDS))


if __name__ == "__main__":
    main()
