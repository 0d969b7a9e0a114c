"""Our cookies have names of their own, and those that browsers held before still count."""

from datetime import timedelta

import pytest

from tests.support.account import who
from tests.support.visitor import Visitor

FOREIGN = {"sessionid": "x" * 32, "guest": "yes", "zone": "eu-1", "left": "1", "messages": "3"}


def browser_with(**cookies):
    visitor = Visitor()
    visitor.client.cookies.load(cookies)
    return visitor


@pytest.fixture
def old_key(member):
    return member.client.cookies["solitaire_session"].value


def test_another_apps_cookies_are_neither_obeyed_nor_touched(guest):
    url = guest.open().play("draw").url
    guest.client.cookies.load(FOREIGN)
    assert guest.open().url == url
    assert who(guest.sign_up("Robin").open()) == "Robin"
    guest.client.post("/accounts/logout/")
    guest.open()
    others = {name: each.value for name, each in guest.client.cookies.items()}
    others = {name: value for name, value in others.items() if not name.startswith("solitaire_")}
    assert others == FOREIGN | {"csrftoken": others["csrftoken"]}


def test_a_session_under_the_old_name_moves_to_a_new_key(clock, old_key):
    first, second = browser_with(sessionid=old_key), browser_with(sessionid=old_key)
    assert who(first) == "Robin"
    assert first.client.cookies["sessionid"].value == ""
    clock.shift(timedelta(hours=20))
    assert who(second) == "Robin"  # As if the first reply had been lost.
    clock.shift(timedelta(hours=5))
    assert who(browser_with(sessionid=old_key)) is None  # As found in an older backup.
    assert who(browser_with(solitaire_session=old_key)) is None
    assert (who(first), who(second)) == ("Robin", "Robin")


def test_signing_out_ends_the_old_key_too(old_key):
    browser = browser_with(sessionid=old_key)
    browser.client.post("/accounts/logout/")
    assert (who(browser), who(browser_with(sessionid=old_key))) == (None, None)


def test_a_guest_under_the_old_name_keeps_their_game(guest):
    url = guest.open().play("draw").url
    browser = browser_with(guest=guest.client.cookies["solitaire_guest"].value)
    assert browser.open().url == url
    browser.client.cookies["guest"] = "another app's"
    assert browser.open().url == url


def test_signing_up_deletes_the_old_guest_cookie(guest):
    token = guest.open().play("draw").client.cookies["solitaire_guest"].value
    assert browser_with(guest=token).sign_up("Robin").client.cookies["guest"].value == ""


def test_a_sign_out_under_the_old_name_still_clears_the_browser(db):
    cookies = browser_with(left="0123456789abcdef").open().reply.cookies
    assert (cookies["solitaire_left"].value, cookies["left"].value) == ("0123456789abcdef", "")
