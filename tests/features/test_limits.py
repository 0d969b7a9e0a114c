"""Limits, and input that makes no sense."""

import random
from urllib.parse import quote

import pytest
from django.db import OperationalError

from accounts import limits
from games.engine.actions import read_posted
from games.engine.notation import Unreadable
from games.features.play import store
from games.models import Action, Game, Tally
from tests.support.deals import EASY
from tests.support.garble import garble
from tests.support.visitor import Visitor, text_of


@pytest.mark.drill
def test_too_many_new_games_are_refused_until_the_next_minute(guest, clock):
    guest.choose(kind="random").open()
    for _ in range(120):
        guest.new_deal()
    refusal = guest.post("moves", moves="draw")
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "45")
    assert "That is too many in one minute" in text_of(refusal)
    assert str(Tally.objects.get()) == "0 of 120"
    Visitor().open().play("draw")
    clock.shift(45)
    guest.play("draw")


def test_an_address_has_a_limit_of_its_own(guest, clock, monkeypatch):
    monkeypatch.setattr(limits, "ADDRESS_SHARE", 2)
    statuses = [Visitor().client.get("/me/download/").status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]
    assert Visitor().client.get("/me/download/", REMOTE_ADDR="127.0.0.2").status_code == 200


def test_hints_are_limited_but_moves_go_on(guest, clock):
    guest.practise()
    assert [guest.post("hint").status_code for _ in range(301)] == [200] * 300 + [429]
    guest.play("draw")


def test_a_busy_solver_refuses_and_charges_nothing(guest, monkeypatch):
    monkeypatch.setattr("games.jobs.job.MOST_QUEUED", 0)
    refused = guest.practise().play("draw").post("hint")
    assert (refused.status_code, "The site is busy" in refused.text) == (429, True)
    assert guest.game.hints == 0


def test_an_oversized_request_is_refused(guest):
    reply = guest.open().post("moves", moves="draw " * 20_000)
    assert (reply.status_code, Game.objects.count()) == (413, 0)
    assert "at most 64 KB" in text_of(reply)


def test_a_database_outage_asks_the_page_to_try_again(guest, monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError

    guest.open().play("draw")
    with monkeypatch.context() as outage:
        outage.setattr(store, "save", fail)
        assert guest.post("moves", moves="draw").status_code == 503
    assert guest.play("draw").table["seq"] == "2"


def is_readable(moves):
    try:
        return bool(read_posted(moves))
    except Unreadable:
        return False


def test_garbled_forms_give_no_500_and_change_no_game(member, settings, request):
    """`--garbled N` sets how many are sent."""
    settings.RATE_LIMIT_FACTOR = 1_000
    ended = member.open().play("draw").url
    member.new_deal().play("draw")
    visitors = [member, Visitor().open()]
    game, ticket = member.url, member.ticket
    forms = [
        ("post", f"{game}moves/", {"seq": "1", "moves": "draw KS-F2 undo", "ticket": ticket}),
        ("post", f"{visitors[1].url}moves/", {"seq": "0", "moves": "7H-3x", "ticket": ticket}),
        ("post", f"{game}hint/", {"seq": "77"}),
        ("post", f"{game}new-deal/", {"seq": "77", "next": "review"}),
        ("post", f"{ended}retry/", {"step": "777", "show": "none"}),
        ("get", f"{game}table/", {"ticket": ticket}),
        ("get", "/practice/", {"draw": "1", "deal": EASY}),
        ("get", "/board/", {"show": "random-3", "page": "2", "streaks": "1", "winners": "1"}),
        ("get", "/me/", {"page": "1"}),
        ("get", "/deal/1/", {"": "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ/"}),
        ("get", "/daily/", {"": "2999-05-01/"}),
        ("get", "/daily/calendar/", {"": "2026-05/"}),
        ("post", "/settings/", {"felt": "blue", "draw": "1", "time_zone": "UTC", "sound": "true"}),
        ("post", "/real-pack/", {"step": "won", "match": "1"}),
        ("post", "/me/delete/", {"password": "wrong"}),
        ("post", "/accounts/signup/", {"username": "Kim", "email": "k@example.org", "next": "/"}),
        ("post", "/accounts/login/", {"login": "Robin", "password": "wrong", "next": "/"}),
        ("post", "/accounts/password/reset/", {"email": "k@example.org"}),
        ("post", "/accounts/password/change/", {"oldpassword": "wrong", "password1": "x"}),
        ("post", "/accounts/email/", {"email": "k@example.org", "action_add": ""}),
        ("post", "/accounts/name/", {"username": "Robin"}),
        ("post", "/accounts/password/change/", {"username": "Robin", "password1": "wrong"}),
        ("post", "/accounts/password/reset/key/", {"": "1-set-password/", "password1": "wrong"}),
        ("post", "/accounts/confirm-email/", {"": "MQ:1xh27K:ELTLNVxb2DU7/"}),
    ]
    before = list(Game.objects.values()), Action.objects.count(), list(Tally.objects.values())
    source, sent = random.Random(2026), 0
    while sent < request.config.getoption("garbled"):
        method, url, good = source.choice(forms)
        name = source.choice(list(good))
        fields = good | {name: garble(source, good[name])}
        if fields.get("seq", "").strip() in ("0", "1") and is_readable(fields.get("moves", "draw")):
            continue
        client = source.choice(visitors).client
        client.cookies["solitaire_zone"] = quote(garble(source, "Europe/Paris"))
        reply = getattr(client, method)(url + quote(fields.pop("", "")), fields)
        assert reply.status_code < 500, (url, fields)
        sent += 1
    after = list(Game.objects.values()), Action.objects.count(), list(Tally.objects.values())
    assert after == before
