import random
from statistics import fmean

import pytest

from games.coach.calibration import Method, calibrated
from games.engine.position import Position
from games.engine.seen import Seen, seen_after
from tests.support.seeded import messy_games, shuffles
from tools.training.chances import Forecast, Game, fit
from tools.training.network import train


@pytest.mark.parametrize("method", Method)
def test_calibration_keeps_the_order_of_chances_and_leaves_certainty_alone(method):
    for game in messy_games(10, 12):
        chances = [calibrated(step / 20, seen_after(*game), method) for step in range(21)]
        assert chances == sorted(set(chances))
        assert (chances[0], chances[-1]) == (0, 1)


def test_the_fit_finds_a_known_bias():
    source, seen = random.Random(11), Seen.of(Position.dealt(next(shuffles(11)), 1))
    games = [Game([Forecast(Method.TREE, 0.5, seen)], source.random() < 0.731) for _ in range(3000)]
    # At a deal three terms are one and two are zero, and 73.1% is odds of e.
    assert sum(fit(games, Method.TREE)) == pytest.approx(1, abs=0.1)


@pytest.mark.drill
def test_a_network_learns_the_game_from_nothing():
    won = [result for _, result, _ in train("draw1", 5_000)]
    assert fmean(won[:10]) + 0.05 < fmean(won[-10:]) > 0.55
