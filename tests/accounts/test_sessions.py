"""Who a browser is: playing keeps a player signed in, and little else signs them out."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from solitaire_site.sessions import SessionStore
from tests.support.account import NEW_PASSWORDS, who
from tests.support.visitor import PASSWORD, Visitor

YEAR = 365 * 24 * 60 * 60


@pytest.mark.parametrize(
    "use", [lambda v: v.play("draw"), lambda v: v.open()], ids=["move", "page"]
)
def test_play_renews_the_session_and_its_cookie(clock, member, use):
    member.open().play("draw")
    for _ in range(3):
        clock.shift(timedelta(days=200))
        cookie = use(member).reply.cookies["solitaire_session"]
        assert (cookie["max-age"], cookie["httponly"], cookie["samesite"]) == (YEAR, True, "Lax")
    assert who(member) == "Robin"
    clock.shift(timedelta(days=366))
    assert who(member) is None


def test_only_the_first_move_of_a_day_pays_for_it(clock, member):
    def queries():
        with CaptureQueriesContext(connection) as made:
            member.play("draw")
        return sum("django_session" in each["sql"] for each in made)

    member.open().play("draw")
    assert queries() == 1
    clock.shift(timedelta(hours=25))
    assert [queries(), queries()] == [2, 1]


def test_a_session_ends_a_year_after_its_last_use(clock, member):
    key = member.client.cookies["solitaire_session"].value
    for days, is_alive in ((364, True), (2, False)):
        clock.shift(timedelta(days=days))
        assert bool(SessionStore(key).load()) == is_alive


@pytest.mark.parametrize("name", ["solitaire_session", "sessionid"])
def test_a_key_from_the_database_signs_nobody_in(member, name):
    thief = Visitor()
    thief.client.cookies[name] = Session.objects.get().session_key
    assert (who(thief), who(member)) == (None, "Robin")


def test_signing_out_ends_the_session_for_good(member):
    copy = Visitor()
    copy.client.cookies["solitaire_session"] = member.client.cookies["solitaire_session"].value
    assert who(copy) == "Robin"
    member.client.post("/accounts/logout/")
    assert who(copy) is None


def test_after_signing_out_the_browser_is_a_new_guest(guest):
    old_cookie = guest.open().play("draw").client.cookies["solitaire_guest"].value
    url = guest.sign_up("Robin").url
    guest.client.post("/accounts/logout/")
    guest.client.cookies["solitaire_guest"] = old_cookie
    assert guest.post("moves", moves="draw").status_code == 404
    assert guest.open().play("draw").url != url


def test_changing_the_password_keeps_this_device_playing(member):
    member.open().play("draw")
    new = {"oldpassword": PASSWORD, **NEW_PASSWORDS}
    assert member.client.post("/accounts/password/change/", new).status_code == 302
    assert member.play("draw").table["seq"] == "2"


def test_a_deactivated_user_cannot_move(member):
    member.open().play("draw")
    User.objects.update(is_active=False)
    assert member.post("moves", moves="draw").status_code == 404


def test_a_browser_whose_account_has_gone_plays_on_as_a_guest(member):
    User.objects.all().delete()
    assert member.open().play("draw").table["seq"] == "1"


def test_a_refused_post_from_elsewhere_does_not_replace_the_guest_cookie(db):
    reply = Client(enforce_csrf_checks=True).post("/settings/")
    assert (reply.status_code, "solitaire_guest" in reply.cookies) == (403, False)


def test_a_key_under_the_old_cookie_name_has_one_successor_and_signing_out_ends_both(member):
    old_key, tabs = member.client.cookies["solitaire_session"].value, [Visitor(), Visitor()]
    for tab in tabs:
        tab.client.cookies["sessionid"] = old_key
        assert who(tab) == "Robin"
    assert Session.objects.count() == 2
    tabs[0].client.post("/accounts/logout/")
    assert (who(tabs[1]), who(member)) == (None, None)
