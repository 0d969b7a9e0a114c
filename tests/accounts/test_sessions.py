"""Playing keeps a player signed in."""

from datetime import timedelta

import pytest
from django.contrib.sessions.backends import db as django_sessions
from django.db import connection
from django.test.utils import CaptureQueriesContext

from solitaire_site.sessions import SessionStore
from tests.support.account import who

YEAR = 365 * 24 * 60 * 60


@pytest.mark.parametrize(
    "use", [lambda v: v.play("draw"), lambda v: v.open()], ids=["move", "page"]
)
def test_play_renews_the_session_and_its_cookie(clock, member, use):
    member.open().play("draw")
    for _ in range(3):
        clock.shift(timedelta(days=200))
        cookie = use(member).reply.cookies["sessionid"]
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


def test_a_session_reads_as_django_would_read_it(clock, member):
    key = member.client.cookies["sessionid"].value
    for days, is_alive in ((364, True), (2, False)):
        clock.shift(timedelta(days=days))
        assert bool(SessionStore(key).load()) == is_alive
        for each in (key, key[::-1]):
            assert SessionStore(each).load() == django_sessions.SessionStore(each).load()
