import pytest

from games.engine.moves import DRAW
from games.engine.notation import read_moves
from games.engine.rules import IllegalMove, play_all
from games.solver.lines import wins
from games.solver.review import Hindsight, Outcome, review
from games.solver.solve import solve
from tests.support.deals import LOST, decided, reference

ENOUGH = 60


def lost_games(count):
    return [(row.start, row.line, int(row.answer)) for row in reference("lost-games")[:count]]


def test_it_names_the_losing_move_and_one_that_keeps_the_win():
    for start, moves, answer in lost_games(25):
        outcome, lost_at, instead, line = review(start, moves, ENOUGH)
        assert (outcome, lost_at) == (Outcome.LOST, answer)
        saved = play_all(start, (*moves[: lost_at - 1], instead))
        assert wins(saved, solve(saved, ENOUGH).line)
        assert wins(start, line)


def test_a_game_left_just_before_the_losing_move_was_still_alive():
    for start, moves, answer in lost_games(5):
        found = review(start, moves[: answer - 1], ENOUGH)
        assert found[:3] == (Outcome.ALIVE, None, None)
        assert wins(start, found.line)


def test_a_won_game_was_never_lost():
    assert review(LOST.start, solve(LOST.start, ENOUGH).line, ENOUGH).outcome is Outcome.ALIVE


def test_a_deal_that_could_never_be_won():
    start = decided("unwinnable", 3)[0].start
    for moves in ((), (DRAW,) * 12):
        assert review(start, moves, ENOUGH) == Hindsight(Outcome.NEVER, 0, None, ())


def test_out_of_time_it_is_unknown_and_never_wrong():
    outcomes = set()
    for start, moves, answer in lost_games(10):
        found = review(start, moves, 0)
        assert found[:2] in ((Outcome.UNKNOWN, None), (Outcome.LOST, answer))
        outcomes.add(found.outcome)
    assert Outcome.UNKNOWN in outcomes


def test_a_known_line_is_used_only_if_it_wins():
    ((start, moves, answer),) = lost_games(1)
    known = solve(start, ENOUGH).line
    found = review(start, moves, ENOUGH, known)
    assert found.lost_at == answer
    assert wins(start, found.line)
    assert len(found.line) < len(known)
    assert review(start, moves, ENOUGH, known=moves).lost_at == answer


def test_illegal_moves_are_refused():
    with pytest.raises(IllegalMove):
        review(LOST.start, read_moves("KS-F"))
