"""Each idea is paid for once, and the costs that it names are true."""

import json
import re

import pytest

from games.models import DailyResult, Game, Tier
from tests.support.deals import EASY_WIN
from tests.support.hints import KINGS_ON_WASTE, plan_next_hint


def steps(visitor):
    return [move for move, _ in json.loads(visitor.table["hint-steps"])]


def test_an_ace_on_another_foundation_is_the_same_idea(guest):
    guest.practise().play("draw").post("hint")
    first, *rest = steps(guest)
    assert re.fullmatch("A.-F", first)
    guest.play(f"{first}4").post("hint")
    assert (steps(guest), guest.game.hints) == (rest, 1)


def test_a_king_in_another_empty_pile_is_the_same_idea(guest):
    guest.practise().play(f"{KINGS_ON_WASTE} KS-1 KH-2")
    plan_next_hint(guest.game, "KD-3 KC-6 QS-3")
    guest.post("hint")
    guest.play("KD-6").post("hint")
    assert guest.game.hints == 1
    assert steps(guest)[1] == "QS-6"
    guest.play(" ".join(steps(guest)))


def test_an_idea_stays_paid_for_after_a_later_one(guest):
    guest.practise().play("draw").post("hint")
    idea = steps(guest)
    guest.play(" ".join(idea)).post("hint")
    guest.play("undo").post("hint")
    assert (len(idea) > 1, guest.game.hints) == (True, 2)


@pytest.mark.parametrize("knows_of_reply", [True, False])
def test_a_hint_that_was_followed_counts_though_no_page_showed_it(guest, at, knows_of_reply):
    at("2026-05-01 10:00Z")
    guest.open("/daily/").play("draw").post("hint", pay="shown")
    seq = guest.table["seq"] if knows_of_reply else 1
    assert guest.post("moves", seq=seq, moves=" ".join(steps(guest))).status_code == 200
    at("2026-05-01 10:01Z")
    guest.play("restart").play(EASY_WIN)
    assert (guest.game.hints, DailyResult.objects.get().tier) == (1, Tier.HINTED)


def test_asking_elsewhere_does_not_cancel_a_hint_that_is_then_followed(guest):
    guest.practise().play("draw").post("hint", pay="shown")
    idea = steps(guest)
    guest.play("draw").post("hint", pay="shown")
    assert guest.play("undo").game.hints == 0
    assert guest.play(" ".join(idea)).game.hints == 1


def test_only_so_many_hints_wait_to_be_shown(guest):
    guest.practise()
    for _ in range(22):
        guest.play("draw").post("hint", pay="shown")
    assert guest.game.hints == 2


def test_a_named_cost_allows_for_points_that_are_still_owed(guest):
    guest.practise().play(KINGS_ON_WASTE)
    Game.objects.update(points=20, penalty=75)
    plan_next_hint(guest.game, "KS-1 KH-2 draw draw 8C-F")
    guest.post("hint")
    assert "costs" not in guest.table["hint-reason"]
    assert guest.play("KS-1 KH-2 draw").table["points"] == "30"


def test_a_hint_counts_when_its_card_is_played_after_a_draw(guest):
    guest.practise().play("draw").post("hint", pay="shown")
    first = steps(guest)[0]
    assert guest.play("draw").game.hints == 0
    assert guest.play(first).game.hints == 1
