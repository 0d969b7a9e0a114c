from itertools import islice

import pytest

from games.engine.position import Position
from games.solver.dealing import NoneFound, first_winnable
from games.solver.lines import wins
from tests.support.deals import decided
from tests.support.seeded import shuffles

pytestmark = pytest.mark.parametrize("draw", [1, 3])


def deals(verdict, draw, count):
    return [row.cards for row in decided(verdict, draw)[:count]]


def test_lost_deals_are_passed_over_and_the_answer_never_changes(draw):
    candidates = deals("unwinnable", draw, 3) + deals("winnable", draw, 5)
    proven = first_winnable(candidates, draw)
    assert proven.index >= 3
    assert proven.deal == candidates[proven.index]
    assert wins(Position.dealt(proven.deal, draw), proven.line)
    assert first_winnable(iter(candidates), draw) == proven


def test_running_out_of_candidates_is_an_error(draw):
    with pytest.raises(NoneFound):
        first_winnable(deals("unwinnable", draw, 3), draw)


@pytest.mark.usefixtures("cold")
def test_a_deal_is_found_before_the_solver_is_ready(draw):
    for seed in range(10):
        proven = first_winnable(islice(shuffles(seed), 100), draw)
        assert wins(Position.dealt(proven.deal, draw), proven.line)
