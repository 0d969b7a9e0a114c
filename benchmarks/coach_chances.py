"""Whether the coach wins as often as it says, on new shuffles. With --fit, make it so."""

import json
import random
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks.coach_common import share
from benchmarks.solver_common import careless_play, shuffles
from games import coach
from games.coach.calibration import FITS, Method, calibrated, terms
from games.coach.study import Study
from games.engine.position import DRAWS, STOCK, Position
from games.engine.rules import play_all
from games.engine.seen import Seen, follow, showing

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
        if seen.unknown and None not in seen.places[STOCK]:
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


def _outcomes(games: list[Game], method: Method) -> Iterator[tuple[Forecast, bool]]:
    return ((one, won) for forecasts, won in games for one in forecasts if one.method is method)


def fit(games: list[Game], method: Method) -> list[float]:
    """Logistic regression by Newton's method, drawn a little towards no correction."""
    cases = [(one, won) for one, won in _outcomes(games, method) if 0.002 < one.value < 0.998]
    parts = np.array([terms(one.value, one.seen) for one, _ in cases])
    results, factors = np.array([won for _, won in cases]), np.zeros(parts.shape[1])
    caution = 5 * np.eye(len(factors))
    for _ in range(25):
        said = 1 / (1 + np.exp(-parts[:, 0] - parts @ factors))
        curve = (parts.T * said * (1 - said)) @ parts + caution
        factors += np.linalg.solve(curve, parts.T @ (results - said) - caution @ factors)
    return [round(factor, 3) for factor in factors.tolist()]


def report(name: str, outcomes: list[tuple[Forecast, bool]]) -> None:
    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for one, won in outcomes:
        said = calibrated(one.value, one.seen, one.method)
        tenths[min(int(10 * said), 9)].append((said, won))
    print(f"  {name}: said, won and positions")
    for cases in filter(None, tenths):
        said, won_share = (fmean(column) for column in zip(*cases, strict=True))
        print(f"    {said:6.1%} {won_share:6.1%} {len(cases):6,}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, nargs="+", choices=DRAWS, default=DRAWS)
    parser.add_argument("--games", type=int, default=2_000)
    parser.add_argument("--careless", type=float, default=0, help="share begun by careless play")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--fit", action="store_true", help="store a new fit; use another seed")
    options = parser.parse_args()
    coach.warm()
    for draw in options.draw:
        source = random.Random(options.seed + 1)
        games = [
            _played(source, Position.dealt(deal, draw), source.random() < options.careless)
            for deal in islice(shuffles(random.Random(options.seed)), options.games)
        ]
        print(f"Draw {draw}: won {share(sum(won for _, won in games), len(games))}", flush=True)
        if options.fit:
            fits = {str(draw): {method: fit(games, method) for method in Method}}
            FITS.write_text(json.dumps(json.loads(FITS.read_text()) | fits) + "\n")
            continue
        sampled = list(_outcomes(games, Method.PLAYOUTS))
        report("Looking ahead", list(_outcomes(games, Method.TREE)))
        report("Playouts", sampled)
        report("Playouts, stock unseen", [o for o in sampled if None in o[0].seen.places[STOCK]])


if __name__ == "__main__":
    main()
