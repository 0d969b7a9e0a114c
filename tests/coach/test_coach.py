import random
import subprocess
import sys
from itertools import islice

import pytest

from games import coach
from games.engine.moves import DRAW
from games.engine.notation import read_moves
from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.seen import Seen, follow, seen_after, showing
from games.solver.lines import wins
from games.solver.solve import solve
from games.solver.verdict import Verdict
from tests.support.positions import ending
from tests.support.seeded import late_position, messy_games, reshuffled, shuffles

QUICK = 0.02


def test_shuffling_the_unseen_cards_changes_no_line_or_chance():
    source = random.Random(2)
    for start, moves, known in messy_games(2, 24):
        answers = []
        for deal in (start, reshuffled(source, start, known)):
            seen = seen_after(deal, moves, known)
            found = coach.options(seen, QUICK, most=4)
            answers.append((found, coach.weigh(seen, [line for line, _ in found], samples=4)))
        assert answers[0] == answers[1]


@pytest.mark.parametrize("draw", [1, 3])
def test_a_game_is_played_the_same_until_a_shuffled_card_shows(draw):
    source = random.Random(3)
    for deal in islice(shuffles(3), 4):
        start = Position.dealt(deal, draw)
        game = coach.play(start, effort=QUICK)
        shown = [known for _, known in follow(start, game)]
        known = source.choice(shown[:-1])
        same = sum(cards <= known for cards in shown)
        assert coach.play(reshuffled(source, start, known), effort=QUICK)[:same] == game[:same]


def test_every_option_ends_at_its_first_new_card_and_the_best_comes_first():
    checked = 0
    for start, moves, known in messy_games(4, 40):
        seen, position = seen_after(start, moves, known), play_all(start, moves)
        found = coach.options(seen, QUICK)
        for line, _ in found:
            assert showing(play_all(position, line[:-1])) <= known
            assert not showing(play_all(position, line)) <= known
            checked += 1
        chances = [chance for _, chance in found]
        assert chances == sorted(chances, reverse=True)
        assert all(0 <= chance <= 1 for chance in chances)
        assert coach.choose(seen, QUICK) == (found[0] if found else ((), 0))
    assert checked > 100


def test_a_whole_game_is_its_choices_one_after_another():
    for start, moves, known in messy_games(5, 4):
        position, game = play_all(start, moves), ()
        while line := coach.choose(seen_after(position, game, known), QUICK).line:
            game += line
        assert coach.play(position, known, QUICK) == game


@pytest.mark.parametrize("draw", [1, 3])
def test_it_gives_up_only_on_a_lost_position_and_wins_any_that_it_can_see_whole(draw):
    source, verdicts = random.Random(6), []
    for _ in range(40):
        position = late_position(source, draw)
        verdicts.append(solve(position, 5).verdict)
        assert wins(position, coach.play(position, range(52))) == (verdicts[-1] is Verdict.WINNABLE)
        end = play_all(position, coach.play(position, effort=QUICK))
        assert end.won or solve(end, 5).verdict is Verdict.UNWINNABLE
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.parametrize(("draw", "least"), [(1, 26), (3, 15)])
def test_it_wins_often_with_little_effort(draw, least):
    starts = [Position.dealt(deal, draw) for deal in islice(shuffles(7), 40)]
    assert sum(wins(start, coach.play(start, effort=QUICK)) for start in starts) >= least


def test_a_won_game_has_no_line_and_is_certain():
    assert coach.choose(Seen.of(ending(draw=3))) == ((), 1)


def test_an_ace_goes_home_before_the_stock_is_turned():
    position = ending("2S | AS", stock=" ".join(rank + "S" for rank in "3456789TJQK"))
    assert coach.choose(Seen.of(position)).line == read_moves("AS-F")


def test_lines_are_weighed_on_the_same_layouts_and_a_salt_changes_them():
    seen = seen_after(Position.dealt(next(shuffles(8)), 3), [DRAW])
    first, again = coach.weigh(seen, [(DRAW,), (DRAW,)])
    (fresh,) = coach.weigh(seen, [(DRAW,)], salt=1)
    assert first.over(again) == (0, 0)
    assert sum(first.results) / 64 == pytest.approx(first.chance)
    assert 0 < abs(first.over(fresh).size) < 4 * first.over(fresh).error


def test_importing_the_coach_loads_no_compiler():
    check = "import sys, games.coach; sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
