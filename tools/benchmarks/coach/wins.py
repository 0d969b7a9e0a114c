"""How many deals the coach wins, and in what CPU time. The engine replays every game."""

import time
from argparse import ArgumentParser
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from games import coach
from games.engine.moves import Line
from games.engine.position import PILES, Position
from games.engine.ruleset import DRAWS
from games.engine.seen import Seen, follow
from games.solver.lines import wins
from tools.benchmarks.intervals import mean, share
from tools.benchmarks.samples import DEALS, answered_games, fresh_deals, percentiles

_GLANCE = 0.002


class Played(NamedTuple):
    line: Line
    won: bool
    seconds: float


def _played(start: Position, effort: float) -> Played:
    began = time.thread_time()
    line = coach.play(start, effort=effort)
    seconds = time.thread_time() - began
    return Played(line, wins(start, line), seconds)


def _luck(start: Position, game: Line) -> float:
    """How much better each card turned up was than the mean of those that it could have been."""
    luck = 0.0
    for (before, known), (after, _) in pairwise(follow(start, game, start.stock)):
        for pile in PILES:
            if after.down[pile] < before.down[pile]:
                places, chances = list(Seen.of(after, known).places), {}
                for card in Seen.of(before, known).unknown:
                    places[pile] = (*places[pile][:-1], card)
                    seen = Seen.of(after)._replace(places=tuple(places))
                    chances[card] = coach.chance(seen, _GLANCE)
                luck += chances[after.piles[pile][-1]] - fmean(chances.values())
    return luck


def _report(name: str, results: list[Played]) -> None:
    times = [result.seconds for result in results]
    print(f"{name}: won {share(sum(result.won for result in results), len(results))}")
    print(f"  mean {1000 * fmean(times):.0f} ms, {percentiles(times)}", flush=True)


def _compare(starts: list[Position], ours: list[Played], theirs: list[Played]) -> None:
    """Luck is zero on average, so taking it away leaves the same mean and a narrower interval."""
    gains, earned = [], []
    for start, one, other in zip(starts, ours, theirs, strict=True):
        gains.append(one.won - other.won)
        earned.append(gains[-1] - _luck(start, one.line) + _luck(start, other.line))
    print(f"The first alone won {gains.count(1)} and the second alone {gains.count(-1)}")
    print(f"  a gain of {mean(gains, 100)} points, or {mean(earned, 100)} without luck", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, nargs="+", choices=DRAWS, default=DRAWS)
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--against", type=float, help="another effort, for the same deals")
    parser.add_argument("--fresh", type=int, help="so many shuffles, not the reference deals")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    coach.warm()
    for draw in options.draw:
        if options.fresh:
            deals = fresh_deals(options.seed, options.fresh)
            starts = [Position.dealt(deal, draw) for deal in deals]
        else:
            starts = [game.start for game, _ in answered_games(DEALS / f"verdicts-draw{draw}.tsv")]
        results = [_played(start, options.effort) for start in starts]
        _report(f"Draw {draw}, effort {options.effort:g}", results)
        if options.against:
            others = [_played(start, options.against) for start in starts]
            _report(f"Draw {draw}, effort {options.against:g}", others)
            _compare(starts, results, others)


if __name__ == "__main__":
    main()
