"""Simultaneous requests. These run on both databases, and matter most on PostgreSQL."""

import random
import time
from datetime import date

import pytest

from accounts.models import Player, User
from games import tasks
from games.features.upkeep import audit
from games.models import Action, DailyDeal, Deal, Game, Tally
from tests.support.commands import printed
from tests.support.deals import CLEAR_PILES
from tests.support.races import tab, together
from tests.support.visitor import PASSWORD, Visitor, store_daily

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("warm_solver")]


def poster(visitor, endpoint="moves", **values):
    other = tab(visitor)
    return lambda: other.post(endpoint, **values).status_code


@pytest.mark.drill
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


def after(seconds, job):
    return lambda: time.sleep(seconds) or job()


@pytest.mark.parametrize("races", [12, pytest.param(200, marks=pytest.mark.drill)])
def test_first_moves_against_signing_in_or_up_and_deleting_lose_nothing(at, races, settings):
    """A crash is raised by the test client, and a deadlock would show as a 503."""
    at("2026-05-01 10:00Z")
    settings.RATE_LIMIT_FACTOR = 100
    source, outcomes = random.Random(0), set()
    Visitor().sign_up("Robin").open("/daily/").play("draw")
    for race in range(races):
        act = ("sign in", "sign up", "delete guest", "delete account")[race % 4]
        others = set(Player.objects.all())
        visitor = Visitor().sign_up(f"Leaver {race}") if act == "delete account" else Visitor()
        if source.random() < 0.5:
            visitor.open("/?draw=3").play("draw")
        pages = [tab(visitor.open(url)) for url in ("/", "/daily/", "/?kind=random")]

        def change(visitor=visitor, act=act, race=race):
            if act.startswith("sign"):
                return visitor.sign_in("Robin") if act == "sign in" else visitor.sign_up(f"N{race}")
            fields = {"password": PASSWORD, "sure": "on"}
            assert visitor.client.post("/me/delete/", fields).status_code == 302
            return None

        jobs = [change, *(poster(page, moves="draw") for page in pages)]
        waits = [source.choice([0, source.uniform(0, 0.1)]) for _ in jobs]
        _, *statuses = together(*map(after, waits, jobs))
        assert set(statuses) <= {200, 404}
        outcomes |= set(statuses)
        assert not Player.objects.filter(user=None).exists()
        if act.startswith("delete"):
            assert set(Player.objects.all()) == others
            continue
        user = User.objects.get(username="Robin" if act == "sign in" else f"N{race}")
        for page, status in zip(pages, statuses, strict=True):
            # What was refused is sent again by the page, now that it is signed in.
            page.client = visitor.client
            if status == 200 or not page.ticket.startswith("daily"):
                assert status == 200 or page.post("moves", moves="draw").status_code == 200
                assert (page.game.player.user, page.game.seq) == (user, 1)
    assert 200 in outcomes
    assert list(audit.faults(mend=False)) == []


def test_a_hint_holds_no_lock_while_it_thinks(monkeypatch):
    visitor, search = Visitor().practise().play("draw"), tasks.hint.search

    def search_while_a_move_is_made(*args):
        assert together(poster(visitor, moves="AC-F")) == [200]
        return search(*args)

    monkeypatch.setattr(tasks.hint, "search", search_while_a_move_is_made)
    assert visitor.post("hint").status_code == 409
    assert visitor.game.hints == 0


def test_two_pickers_at_once_leave_one_deal_a_date():
    def pick():
        return printed("pick_daily", "--date=2026-05-01", "--days=3", "--json")

    first, second = together(pick, pick)
    assert first == second
    assert (DailyDeal.objects.count(), Deal.objects.count()) == (3, 3)
