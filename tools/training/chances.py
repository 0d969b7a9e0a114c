"""Whether the coach wins as often as it says, on new shuffles. With --fit, make it so."""

import json
import math
import random
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable
from itertools import cycle
from typing import NamedTuple

import numpy as np

from games import coach
from games.coach.calibration import FITS, Method, calibrated, corrected, terms
from games.coach.study import Study
from games.coach.weights import network_for
from games.engine.position import STOCK, Position
from games.engine.rules import play_all
from games.engine.ruleset import DRAWS, PASSES, Rules
from games.engine.seen import Seen, follow, showing
from tools.benchmarks.intervals import Z, share
from tools.benchmarks.samples import careless_play, fresh_deals

_WEIGHED = 0.15  # the share of lines that are also weighed by playouts


class Forecast(NamedTuple):
    method: Method
    value: float
    """Before calibration."""
    seen: Seen


class Game(NamedTuple):
    forecasts: list[Forecast]
    won: bool


def _played(source: random.Random, start: Position, careless: bool) -> Game:
    moves = careless_play(source, start, source.randrange(40) if careless else 0)
    *_, (position, known) = follow(start, moves)
    forecasts = []
    while True:
        seen = Seen.of(position, known)
        study = Study(seen, calibrate=lambda value, _seen, _method: value)
        if seen.unknown and not study.must_sample:
            line, value = next(study.options(1), coach.Choice((), 0))
            forecasts.append(Forecast(Method.TREE, value, seen))
        else:
            line = study.best_line(1)
        if not line:
            return Game(forecasts, position.won)
        if seen.unknown and source.random() < _WEIGHED:
            forecasts.append(Forecast(Method.PLAYOUTS, study.weigh(line, 64, 0).chance, seen))
        position = play_all(position, line)
        known |= showing(position)


def fit(games: list[Game], method: Method) -> list[float]:
    """Logistic regression by Newton's method, drawn a little towards no correction."""
    cases = [
        (one, won)
        for forecasts, won in games
        for one in forecasts
        if one.method is method and 0.002 < one.value < 0.998
    ]
    parts = np.array([terms(one.value, one.seen) for one, _ in cases])
    results, factors = np.array([won for _, won in cases]), np.zeros(parts.shape[1])
    caution = 5 * np.eye(len(factors))
    for _ in range(25):
        said = 1 / (1 + np.exp(-parts[:, 0] - parts @ factors))
        curve = (parts.T * said * (1 - said)) @ parts + caution
        factors += np.linalg.solve(curve, parts.T @ (results - said) - caution @ factors)
    return [round(factor, 3) for factor in factors.tolist()]


_GROUPS: dict[str, Callable[[Forecast], bool]] = {
    "Looking ahead": lambda one: one.method is Method.TREE,
    "Playouts": lambda one: one.method is Method.PLAYOUTS,
    "Playouts, stock unseen": lambda one: None in one.seen.places[STOCK],
}


Chance = Callable[[int, Forecast], float]
"""What is said of a forecast in the game with this number."""


def as_stored(_number: int, one: Forecast) -> float:
    return calibrated(one.value, one.seen, one.method)


def by_other_half(games: list[Game]) -> Chance:
    """Checks a fit on games that it has not seen, without playing more."""
    half = len(games) // 2
    fits = [{each: fit(part, each) for each in Method} for part in (games[half:], games[:half])]
    return lambda number, one: corrected(one.value, one.seen, fits[number >= half][one.method])


def report(
    name: str, games: list[Game], counts: Callable[[Forecast], bool], chance: Chance
) -> None:
    """A game's positions share its result, so the interval is taken over games."""
    tenths = [defaultdict[int, list[float]](list) for _ in range(10)]
    for number, (forecasts, won) in enumerate(games):
        for one in filter(counts, forecasts):
            said = chance(number, one)
            tenths[min(int(10 * said), 9)][number].append(won - said)
    print(f"  {name}: the share won less the chance given, in points")
    for tenth, by_game in enumerate(tenths):
        if size := sum(map(len, by_game.values())):
            gap = sum(map(sum, by_game.values())) / size
            error = math.hypot(*(sum(gaps) - gap * len(gaps) for gaps in by_game.values())) / size
            print(
                f"    From {10 * tenth:2}%: {100 * gap:+5.1f} ± {100 * Z * error:4.1f} of {size:,}"
            )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, nargs="+", choices=DRAWS, default=DRAWS)
    parser.add_argument("--passes", type=int, nargs="+", choices=PASSES, help="taken in turn")
    parser.add_argument("--games", type=int, default=2_000)
    parser.add_argument("--careless", type=float, default=0, help="share begun by careless play")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--fit", action="store_true", help="store a new fit")
    options = parser.parse_args()
    coach.warm()
    for draw in options.draw:
        source = random.Random(options.seed + 1)
        rules = [Rules(draw, passes) for passes in options.passes or [None]]
        deals = fresh_deals(options.seed, options.games)
        games = [
            _played(source, start, source.random() < options.careless)
            for start in map(Position.dealt, deals, cycle(rules))
        ]
        print(f"Draw {draw}: won {share(sum(won for _, won in games), len(games))}", flush=True)
        if options.fit:
            fits = {network_for(rules[0]): {method: fit(games, method) for method in Method}}
            FITS.write_text(json.dumps(json.loads(FITS.read_text()) | fits) + "\n")
        chance = by_other_half(games) if options.fit else as_stored
        for name, counts in _GROUPS.items():
            report(name, games, counts, chance)


if __name__ == "__main__":
    main()
