from itertools import islice

import pytest

from benchmarks.solver_common import DEALS
from games.engine.notation import read_deal
from games.engine.position import Position
from games.solver.dealing import NoneFound, first_winnable
from games.solver.lines import wins
from tests.solver.samples import shuffles

pytestmark = pytest.mark.parametrize("draw", [1, 3])


def deals(draw, verdict):
    rows = (
        row.split("\t") for row in (DEALS / f"verdicts-draw{draw}.tsv").read_text().splitlines()
    )
    return (read_deal(row[1]) for row in rows if row[3] == verdict)


def test_lost_deals_are_passed_over_and_the_answer_never_changes(draw):
    candidates = [*islice(deals(draw, "unwinnable"), 3), *islice(deals(draw, "winnable"), 5)]
    proven = first_winnable(candidates, draw)
    assert proven.index >= 3
    assert proven.deal == candidates[proven.index]
    assert wins(Position.dealt(proven.deal, draw), proven.line)
    assert first_winnable(iter(candidates), draw) == proven


def test_running_out_of_candidates_is_an_error(draw):
    with pytest.raises(NoneFound):
        first_winnable(islice(deals(draw, "unwinnable"), 3), draw)


@pytest.mark.usefixtures("cold")
def test_a_deal_is_found_before_the_solver_is_ready(draw):
    for seed in range(10):
        proven = first_winnable(islice(shuffles(seed), 100), draw)
        assert wins(Position.dealt(proven.deal, draw), proven.line)
