"""Mines one draw's half of the bank of puzzles that ships."""

import argparse
import random
import time
from collections import Counter

from games import coach
from games.engine import DRAWS
from games.puzzles import Puzzle, puzzles_in, read_bank
from games.puzzles.bank import BANK
from tools.benchmarks.samples import shuffles

_MOST_OF_A_THEME = 0.4


def mine(draw: int, count: int, seed: int) -> list[Puzzle]:
    """At most one of a deal, since it shows cards that an earlier one hides."""
    found: list[Puzzle] = []
    themes = Counter[str]()
    deals = shuffles(random.Random(seed + draw))
    while len(found) < count:
        puzzles = puzzles_in(next(deals), draw)
        wanted = (each for each in puzzles if themes[each.theme] < count * _MOST_OF_A_THEME)
        if puzzle := next(wanted, None):
            found.append(puzzle)
            themes[puzzle.theme] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=DRAWS)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seed", type=int, default=2_400)
    options = parser.parse_args()
    coach.warm()
    began = time.process_time()
    found = mine(options.draw, options.count, options.seed)
    print(f"{len(found)} puzzles in {time.process_time() - began:.0f} s of CPU time")
    print(dict(Counter(each.theme.value for each in found).most_common()))
    bank = [*(each for each in read_bank() if each.draw != options.draw), *found]
    lines = (f"{each.to_text()}\n" for each in sorted(bank, key=lambda each: each.draw))
    BANK.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
