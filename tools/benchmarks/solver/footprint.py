"""What the solver costs to start, and the most memory that a search can take."""

import os
import resource
import subprocess
import sys
import tempfile
import tracemalloc

from games.engine.cards import PACK
from games.engine.position import Position
from games.solver.budget import Budget
from games.solver.search.search import Search
from games.solver.warmup import warm


def seconds_to_warm(cache: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "games.solver"]
    subprocess.run(command, env={**os.environ, "NUMBA_CACHE_DIR": cache}, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        print(f"First start: {seconds_to_warm(cache):.1f} s of CPU")
        print(f"Later starts: {seconds_to_warm(cache):.1f} s of CPU")
    warm()
    tracemalloc.start()
    search = Search(Position.dealt(PACK, 3))
    # The tables grow with the count of positions alone, so no hard deal is needed to fill them.
    for positions in (0, 10**4, 10**5, 10**6, 10**9):
        for _ in range(10):
            search.charge(Budget(), positions - search.opened)
        print(
            f"Peak by {positions:,} positions: {tracemalloc.get_traced_memory()[1] / 2**20:.2f} MB"
        )


if __name__ == "__main__":
    main()
