"""Whether a review names the losing move, and how much CPU time it takes."""

import random
import time
from collections import Counter
from itertools import islice

from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.ruleset import DRAWS
from games.formats import GameRecord
from games.solver.lines import wins
from games.solver.review import Hindsight, Outcome, review
from games.solver.solve import solve
from games.solver.warmup import warm
from tools.benchmarks.samples import DEALS, answered_games, careless_play, percentiles, shuffles


def reviewed(games: list[GameRecord]) -> tuple[list[Hindsight], str]:
    reviews, times = [], []
    for start, moves in games:
        began = time.thread_time()
        found = review(start, moves)
        times.append(time.thread_time() - began)
        reviews.append(found)
        assert not found.line or wins(start, found.line)
        if found.lost_at and found.instead:
            saved = play_all(start, (*moves[: found.lost_at - 1], found.instead))
            assert wins(saved, solve(saved, 30).line)
    return reviews, percentiles(times)


def main() -> None:
    warm()
    games = answered_games(DEALS / "lost-games.tsv")
    reviews, times = reviewed([record for record, _ in games])
    pairs = zip(reviews, games, strict=True)
    right = sum(found.lost_at == int(answer) for found, (_, answer) in pairs)
    unknown = sum(found.outcome is Outcome.UNKNOWN for found in reviews)
    print(f"Lost games: {right} right, {unknown} unknown, of {len(games)}; {times}")
    for draw in DRAWS:
        source = random.Random(draw)
        starts = [Position.dealt(deal, draw) for deal in islice(shuffles(source), 300)]
        reviews, times = reviewed([GameRecord(at, careless_play(source, at, 150)) for at in starts])
        outcomes = Counter(found.outcome for found in reviews)
        counts = ", ".join(f"{outcomes[outcome]} {outcome}" for outcome in Outcome)
        print(f"Draw {draw}, careless play on fresh deals: {counts}; {times}")


if __name__ == "__main__":
    main()
