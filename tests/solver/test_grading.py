import json
import random
from io import StringIO
from itertools import islice, pairwise

import pytest
from django.core.management import CommandError, call_command

from benchmarks import rival
from games.engine.grades import RATED, Grade
from games.engine.notation import read_deal, read_moves
from games.engine.position import PILES, WASTE, Position
from games.engine.rules import play_all
from games.solver.dealing import NoneFound
from games.solver.grading import candidates, first_of_grade, has_grade
from games.solver.lines import positions_along, wins
from games.solver.plain import one_play, wins_among
from tests.solver.samples import shuffles

pytestmark = pytest.mark.usefixtures("warm_solver")


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.drill
def test_another_player_wins_less_at_each_grade(draw):
    source, rates, count = random.Random(1), [], 60
    for grade in RATED:
        deals = candidates(source, draw, grade)
        starts = (
            Position.dealt(first_of_grade(deals, draw, grade).deal, draw) for _ in range(count)
        )
        rates.append(sum(rival.wins(start, source) for start in starts) / count)
    assert rates[0] >= 0.8
    assert all(easier > harder for easier, harder in pairwise(rates))


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("grade", RATED)
def test_the_deal_command_gives_deals_of_one_grade_with_a_win(draw, grade):
    call_command(
        "deal", f"--draw={draw}", f"--grade={grade}", "--count=2", stdout=(out := StringIO())
    )
    rows = [json.loads(line) for line in out.getvalue().splitlines()]
    assert len({row["deal"] for row in rows}) == 2
    for row in rows:
        start = Position.dealt(read_deal(row["deal"]), draw)
        assert wins(start, read_moves(row["line"]))
        assert [each for each in RATED if has_grade(start, each)] == [grade] == [row["grade"]]


@pytest.mark.parametrize("argument", ["--count=0", "--grade=any", "--draw=2"])
def test_the_deal_command_refuses_what_it_cannot_deal(argument):
    with pytest.raises(CommandError):
        call_command("deal", argument)


def test_running_out_of_candidates_is_an_error():
    with pytest.raises(NoneFound):
        first_of_grade([], 1, Grade.EASY)


@pytest.mark.parametrize("sign", [1, -1], ids=["plain", "hasty"])
def test_in_draw_3_the_players_keep_the_rules_and_see_no_hidden_card(sign):
    source, won = random.Random(0), 0
    for number, deal in enumerate(islice(shuffles(1), 60), 1):
        start, seed = Position.dealt(deal, 3), sign * number
        line = one_play(start, seed)
        end = play_all(start, line)
        is_sure = not any(end.down) and not end.stock + end.waste
        assert wins_among(start, [seed]) == is_sure
        won += is_sure
        stop = source.randrange(min(len(line), 30))
        so_far = positions_along(start, line[:stop])
        seen = {card for at in so_far for place in (*PILES, WASTE) for card in at.face_up(place)}
        unseen = [card for card in deal if card not in seen]
        source.shuffle(unseen)
        other = tuple(card if card in seen else unseen.pop() for card in deal)
        assert one_play(Position.dealt(other, 3), seed)[: stop + 1] == line[: stop + 1]
    assert won
