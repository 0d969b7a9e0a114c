import random
from itertools import pairwise

import pytest
from django.core.management import CommandError, call_command

from games.engine import Rules
from games.engine.notation import read_deal, read_moves
from games.engine.position import Position
from games.solver.dealing import NoneFound
from games.solver.grades import RATED, Grade
from games.solver.grading import candidates, first_of_grade, has_grade
from games.solver.lines import positions_along, wins
from tests.support.commands import json_lines, printed
from tools.benchmarks.solver import rival


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.drill
def test_another_player_wins_less_at_each_grade(draw):
    source, rates, count = random.Random(1), [], 60
    for grade in RATED:
        deals = candidates(source, Rules(draw), grade)
        starts = (
            Position.dealt(first_of_grade(deals, draw, grade).deal, draw) for _ in range(count)
        )
        rates.append(sum(rival.wins(start, source) for start in starts) / count)
    assert rates[0] >= 0.8
    assert all(easier > harder for easier, harder in pairwise(rates))


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("grade", RATED)
def test_the_deal_command_gives_deals_of_one_grade_with_a_win(draw, grade):
    rows = json_lines(printed("deal", f"--draw={draw}", f"--grade={grade}", "--count=2"))
    assert len({row["deal"] for row in rows}) == 2
    for row in rows:
        start = Position.dealt(read_deal(row["deal"]), draw)
        assert wins(start, read_moves(row["line"]))
        passed = positions_along(start, read_moves(row["line"]))
        assert len(set(passed)) == len(passed) < 200
        assert [each for each in RATED if has_grade(start, each)] == [grade] == [row["grade"]]


@pytest.mark.parametrize("argument", ["--count=0", "--grade=any", "--draw=2"])
def test_the_deal_command_refuses_what_it_cannot_deal(argument):
    with pytest.raises(CommandError):
        call_command("deal", argument)


def test_running_out_of_candidates_is_an_error():
    with pytest.raises(NoneFound):
        first_of_grade([], 1, Grade.EASY)
