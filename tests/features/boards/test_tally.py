"""Won of dealt, for each kind of game."""

import pytest

from games.models import Game, Tally
from games.solver.solve import solve
from games.solver.verdict import Verdict
from tests.support.deals import EASY_WIN
from tests.support.visitor import Visitor


def tallies():
    return {row.slug: str(row) for row in Tally.objects.filter(dealt__gt=0)}


def test_a_deal_counts_once_at_its_first_move_or_hint(guest):
    guest.open()
    assert tallies() == {}
    guest.post("hint")
    assert tallies() == {"winnable-1": "0 of 1"}
    guest.play("draw").play("undo").play("draw restart").play("draw")
    assert tallies() == {"winnable-1": "0 of 1"}
    guest.win()
    guest.post("new-deal")
    assert tallies() == {"winnable-1": "1 of 1"}


def test_a_deal_thrown_in_counts_once_played_or_not(guest):
    first = guest.open().faces
    guest.post("new-deal")
    assert guest.new_deal().faces != first
    assert tallies() == {"winnable-1": "0 of 1"}
    guest.play("draw").new_deal()
    assert tallies() == {"winnable-1": "0 of 2"}


def test_a_stale_tab_cannot_throw_in_a_game_that_went_on(guest):
    guest.open().play("draw draw")
    assert guest.post("new-deal", seq=1).status_code == 409
    assert guest.game.is_open


def test_a_game_that_was_left_takes_no_more_moves(guest):
    guest.open().play("draw").post("new-deal")
    assert guest.post("moves", moves="draw").status_code == 422
    assert guest.table["status"] == "left"


def test_each_kind_and_draw_waits_and_counts_apart(guest):
    slots = [{"kind": kind, "draw": draw} for kind in ("winnable", "random") for draw in (1, 3)]
    left = [guest.choose(**slot).open().play("draw").faces for slot in slots]
    assert [guest.choose(**slot).open().faces for slot in slots] == left
    assert [len(faces) for faces in left] == [8, 10, 8, 10]
    assert set(tallies().values()) == {"0 of 1"}
    assert len(tallies()) == 4


@pytest.mark.parametrize("draw", [1, 3])
def test_winnable_deals_can_be_won(guest, draw):
    guest.choose(draw=draw).open()
    for _ in range(15):
        guest.new_deal()
    assert {solve(game.start, 10).verdict for game in Game.objects.all()} == {Verdict.WINNABLE}
    assert Game.objects.values("deal__cards").distinct().count() == 15


def test_a_deal_shown_before_the_solver_is_ready_stays_afterwards(guest, monkeypatch):
    visitors = [Visitor() for _ in range(8)]
    with monkeypatch.context() as cold:
        cold.setattr("games.solver.dealing.ready", lambda: False)
        shown = [each.open().faces for each in visitors]
    assert [each.open().faces for each in visitors] == shown


def test_practice_is_never_counted_and_can_be_played_again(guest):
    guest.practise().play(EASY_WIN)
    assert guest.practise().table["seq"] == "0"
    guest.play("draw").new_deal()
    assert (tallies(), Game.objects.count()) == ({}, 2)
