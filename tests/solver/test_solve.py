from concurrent.futures import ThreadPoolExecutor

import pytest

from games.engine.moves import DRAW, HOME
from games.engine.position import FOUNDATIONS
from games.engine.rules import effect_of, legal_moves, play
from games.solver.budget import Budget
from games.solver.lines import positions_along, wins, without_detours, without_loops
from games.solver.search.search import Search
from games.solver.search.tidy import tidy
from games.solver.solve import solve
from games.solver.verdict import Verdict
from tests.support.deals import decided
from tests.support.positions import ending

ENOUGH = 60


def winnable(draw, count):
    return [row.start for row in decided("winnable", draw)[:count]]


def test_a_won_position_needs_no_moves():
    assert solve(ending(), ENOUGH, short=True)[:2] == (Verdict.WINNABLE, ())


def test_a_card_comes_back_from_a_foundation_when_nothing_else_wins():
    position = ending("9S TS | JS", "KS", "QS")
    verdict, line, _ = solve(position, ENOUGH, short=True)
    assert verdict is Verdict.WINNABLE
    assert wins(position, line)
    sources = map(effect_of, positions_along(position, line), line)
    assert any(effect.source in FOUNDATIONS for effect in sources)


def test_a_spent_budget_gives_unknown_and_never_a_guess():
    solutions = [solve(start, 0) for start in winnable(3, 30)]
    assert {solution.verdict for solution in solutions} == {Verdict.WINNABLE, Verdict.UNKNOWN}
    assert all(bool(line) == (verdict is Verdict.WINNABLE) for verdict, line, _ in solutions)


def test_threads_get_the_same_lines_as_one_thread():
    starts = winnable(1, 8) + winnable(3, 8)

    def line(start):
        return solve(start, ENOUGH, short=True).line

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(line, starts)) == list(map(line, starts))


@pytest.mark.parametrize("draw", [1, 3])
def test_tidy_lines_are_short_and_never_go_in_circles(draw):
    raw_moves = tidy_moves = 0
    for start in winnable(draw, 25):
        raw, line = solve(start, ENOUGH).line, solve(start, ENOUGH, short=True).line
        assert wins(start, raw)
        assert wins(start, line)
        assert without_loops(start, line) == line
        raw_moves, tidy_moves = raw_moves + len(raw), tidy_moves + len(line)
    assert tidy_moves < 0.7 * raw_moves


def test_a_tidy_line_does_not_draw_while_a_card_can_safely_be_turned_up():
    for start in winnable(1, 6):
        line = solve(start, ENOUGH, short=True).line
        for position, move in zip(positions_along(start, line), line, strict=False):
            turning = [each for each in legal_moves(position) if effect_of(position, each).turned]
            for after in (play(position, each) for each in turning if move == DRAW):
                assert Search(after).decide(after, Budget(positions=1)) is not Verdict.WINNABLE


def test_tidying_with_no_budget_keeps_the_win_and_cuts_its_loops():
    start = winnable(1, 1)[0]
    line = solve(start, ENOUGH).line
    tidied = tidy(Search(start), start, (DRAW,) * 25 + line, Budget(positions=0))
    assert tidied == without_loops(start, line)


def test_a_stop_on_the_way_home_is_cut():
    position = ending("KS", waste="KH QH")
    line = solve(position, ENOUGH, short=True).line
    assert [move.to for move in line] == [HOME] * 3
    detour = next(move for move in legal_moves(position) if move.to == 0)
    assert without_detours(position, (detour, *line)) == line
