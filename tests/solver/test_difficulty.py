from itertools import islice

import pytest

from games.engine.position import Position
from games.solver.dealing import NoneFound
from games.solver.difficulty import THRESHOLDS, fair_deal, label, win_rate
from games.solver.grades import Grade
from games.solver.lines import wins
from tests.support.seeded import shuffles


@pytest.mark.parametrize(
    ("rate", "expected"),
    [(0.19, None), (0.2, "hard"), (0.49, "hard"), (0.5, "medium"), (0.8, "easy"), (1, "easy")],
)
def test_labels(rate, expected):
    assert label(rate) == expected


@pytest.mark.parametrize("wanted", THRESHOLDS)
def test_a_fair_deal_has_its_label_and_a_win(wanted):
    deal, line, rate = fair_deal(islice(shuffles(2), 100), wanted)
    assert label(rate) is wanted
    assert rate == win_rate(deal)
    assert wins(Position.dealt(deal, 1), line)


def test_running_out_of_candidates_is_an_error():
    with pytest.raises(NoneFound):
        fair_deal([], Grade.EASY)
