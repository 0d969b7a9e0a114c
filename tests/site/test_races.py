"""Simultaneous requests. These run on both databases, and matter most on PostgreSQL."""

from datetime import date
from io import StringIO

import pytest
from django.core.management import call_command

from games.models import Action, DailyDeal, Deal, Game, Tally
from games.services import audit, hints
from tests.support.deals import CLEAR_PILES
from tests.support.races import tab, together
from tests.support.visitor import Visitor, store_daily

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("warm_solver")]


def poster(visitor, errand="moves", **values):
    other = tab(visitor)
    return lambda: other.post(errand, **values).status_code


def test_a_hundred_pairs_of_identical_posts_each_apply_once():
    visitor = Visitor().open()
    for seq in range(100):
        assert together(*(poster(visitor, seq=seq, moves="draw") for _ in "ab")) == [200, 200]
    assert (Action.objects.count(), str(Tally.objects.get())) == (100, "0 of 1")
    assert (Game.objects.count(), Deal.objects.count()) == (1, 1)
    assert list(audit.faults(mend=False)) == []


def test_of_two_different_moves_one_is_stale():
    visitor = Visitor().practise()
    statuses = together(poster(visitor, moves="draw"), poster(visitor, moves="AC-F"))
    assert (sorted(statuses), Action.objects.count()) == ([200, 409], 1)


def test_new_deal_twice_at_once_counts_one():
    visitor = Visitor().open()
    assert together(*(poster(visitor, "new-deal") for _ in range(3))) == [200] * 3
    assert str(Tally.objects.get()) == "0 of 1"


def test_finish_in_many_tabs_and_by_many_players_counts_each_win_once(time_machine):
    time_machine.move_to("2026-05-01 10:00Z")
    store_daily(date(2026, 5, 1))
    visitors = [Visitor().open("/daily/").play(CLEAR_PILES) for _ in range(4)]
    assert set(together(*(poster(each, moves="finish") for each in visitors * 2))) == {200}
    assert [str(tally) for tally in Tally.objects.all()] == ["1 of 1"] * 4
    assert list(DailyDeal.objects.values_list("won", "dealt")) == [(4, 4)]


def test_a_move_during_sign_in_is_kept_or_refused_whole():
    Visitor().sign_up("Robin").open().play("draw")
    for _ in range(5):
        visitor = Visitor().open().play("draw")
        _, status = together(lambda v=visitor: v.sign_in("Robin"), poster(visitor, moves="draw"))
        assert visitor.open().table["seq"] == {200: "2", 404: "1"}[status]
    assert str(Tally.objects.get()) == "0 of 6"
    assert list(audit.faults(mend=False)) == []


def test_a_hint_holds_no_lock_while_it_thinks(monkeypatch):
    visitor, advise = Visitor().practise().play("draw"), hints.advise

    def think_while_a_move_is_made(*args):
        assert together(poster(visitor, moves="AC-F")) == [200]
        return advise(*args)

    monkeypatch.setattr(hints, "advise", think_while_a_move_is_made)
    assert visitor.post("hint").status_code == 409
    assert visitor.game.hints == 0


def test_two_pickers_at_once_leave_one_deal_a_date():
    def pick():
        out = StringIO()
        call_command("pick_daily", "--date=2026-05-01", "--days=3", "--json", stdout=out)
        return out.getvalue()

    first, second = together(pick, pick)
    assert first == second
    assert (DailyDeal.objects.count(), Deal.objects.count()) == (3, 3)
