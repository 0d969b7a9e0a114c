"""What the reviews of a plain player's lost games have to teach."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from games import coach
from games.engine import DRAWS, Line, Position, play_all
from games.judge import judge, lessons_of
from games.judge.findings import Finding
from tools.benchmarks.plain_play import one_play
from tools.benchmarks.samples import shuffles

NOTHING_TO_DO = (Finding.NEVER, Finding.LUCK)


def lost_games(draw: int, seed: int) -> Iterator[tuple[Position, Line]]:
    source = random.Random(seed + draw)
    for deal in shuffles(source):
        start = Position.dealt(deal, draw)
        moves = one_play(start, source.getrandbits(32))
        if any(play_all(start, moves).down):
            yield start, moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each draw")
    parser.add_argument("--seed", type=int, default=2_401)
    options = parser.parse_args()
    coach.warm()
    for draw in DRAWS:
        said, themes = Counter[str](), Counter[str]()
        for start, moves in islice(lost_games(draw, options.seed), options.games):
            (report,) = judge(start, moves).reports
            if lessons := lessons_of(start, report):
                first = lessons[0]
                said[
                    "a mistake"
                    if first.played and first.is_clear
                    else "a slip"
                    if first.played
                    else "the missed move"
                ] += 1
                themes[first.theme.value] += 1
            else:
                said[
                    f"only {report.finding}"
                    if report.finding in NOTHING_TO_DO
                    else f"NOTHING ({report.finding})"
                ] += 1
        print(
            f"Draw {draw}: {dict(said.most_common())}\n  {dict(themes.most_common())}", flush=True
        )


if __name__ == "__main__":
    main()
