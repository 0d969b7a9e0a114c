"""The plain and hasty players, who rate deals."""

import random
from itertools import islice

import pytest

from games.engine.position import PILES, WASTE, Position
from games.engine.rules import play_all
from games.solver.lines import positions_along
from games.solver.search.plain_player import wins_among
from tests.support.seeded import reshuffled, shuffles
from tools.benchmarks.plain_play import one_play


def plays(draw, sign, count):
    """A seed below zero makes the player hasty."""
    for number, deal in enumerate(islice(shuffles(1), count), 1):
        start, seed = Position.dealt(deal, draw), sign * number
        yield start, seed, one_play(start, seed)


@pytest.mark.parametrize(
    ("draw", "sign", "expected"),
    [(1, 1, range(15, 41)), (3, 1, range(1, 41)), (3, -1, range(1, 41))],
)
def test_they_keep_the_rules_and_win_only_once_the_game_is_sure(draw, sign, expected):
    won = 0
    for start, seed, line in plays(draw, sign, 60):
        end = play_all(start, line)
        is_sure = not any(end.down) and (draw == 1 or not end.stock + end.waste)
        assert wins_among(start, [seed]) == is_sure
        won += is_sure
    assert won in expected


@pytest.mark.parametrize("sign", [1, -1], ids=["plain", "hasty"])
@pytest.mark.parametrize(("draw", "furthest"), [(1, 60), (3, 30)])
def test_shuffling_the_unseen_cards_changes_no_move_so_far(draw, furthest, sign):
    source = random.Random(0)
    for start, seed, line in plays(draw, sign, 75):
        stop = source.randrange(min(len(line), furthest))
        so_far = positions_along(start, line[:stop])
        seen = {card for at in so_far for place in (*PILES, WASTE) for card in at.face_up(place)}
        assert one_play(reshuffled(source, start, seen), seed)[: stop + 1] == line[: stop + 1]
