"""How many deals the coach wins, and in what CPU time. The engine replays every game."""

import math
import random
import time
from argparse import ArgumentParser
from itertools import islice, pairwise
from statistics import fmean, variance

from benchmarks.coach_common import share
from benchmarks.solver_common import DEALS, answered_games, percentiles, shuffles
from games import coach
from games.engine.position import DRAWS, PILES, Position
from games.engine.seen import Seen, follow
from games.solver.lines import Line, wins

_GLANCE = 0.002
_TYPICAL_DEALS = 4_000


def _prospect(start: Position) -> float:
    return coach.chance(Seen.of(start, start.stock), _GLANCE)


def _luck(start: Position, game: Line) -> float:
    """How much better each card turned up was than the mean of those that it could have been."""
    luck = 0.0
    for (before, known), (after, _) in pairwise(follow(start, game, start.stock)):
        for pile in PILES:
            if after.down[pile] < before.down[pile]:
                places, chances = list(Seen.of(after, known).places), {}
                for card in Seen.of(before, known).unknown:
                    places[pile] = (*places[pile][:-1], card)
                    seen = Seen(start.draw, tuple(places), after.down)
                    chances[card] = coach.chance(seen, _GLANCE)
                luck += chances[after.piles[pile][-1]] - fmean(chances.values())
    return luck


def _without_luck(games: list[tuple[Position, Line]]) -> str:
    """Luck is zero on average, so taking it away leaves the same mean and a narrower interval."""
    results = [wins(*game) - _luck(*game) - _prospect(game[0]) for game in games]
    deals = islice(shuffles(random.Random("typical")), _TYPICAL_DEALS)
    typical = [_prospect(Position.dealt(deal, games[0][0].draw)) for deal in deals]
    error = math.sqrt(variance(results) / len(results) + variance(typical) / len(typical))
    return f"{fmean(results) + fmean(typical):.1%}, give or take {1.96 * error:.1%}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, nargs="+", choices=DRAWS, default=DRAWS)
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--fresh", type=int, help="so many shuffles, not the reference deals")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--luck", action="store_true", help="also give the rate without luck")
    options = parser.parse_args()
    coach.warm()
    for draw in options.draw:
        if options.fresh:
            deals = islice(shuffles(random.Random(options.seed)), options.fresh)
            starts = [Position.dealt(deal, draw) for deal in deals]
        else:
            starts = [game.start for game, _ in answered_games(DEALS / f"verdicts-draw{draw}.tsv")]
        games, times = [], []
        for start in starts:
            began = time.thread_time()
            games.append((start, coach.play(start, effort=options.effort)))
            times.append(time.thread_time() - began)
        print(f"Draw {draw}: won {share(sum(wins(*game) for game in games), len(games))}")
        print(f"  mean {1000 * fmean(times):.0f} ms, {percentiles(times)}", flush=True)
        if options.luck:
            print(f"  without luck: {_without_luck(games)}", flush=True)


if __name__ == "__main__":
    main()
