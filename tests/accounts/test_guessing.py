"""Ten wrong passwords stop the guessing at an account, however it is approached."""

from datetime import timedelta

import pytest

from tests.support.account import (
    EMAIL,
    NEW_PASSWORD,
    NEW_PASSWORDS,
    ask_for_reset,
    change_address,
    send,
    sign_in,
    sign_up,
    who,
)
from tests.support.races import together
from tests.support.visitor import PASSWORD, Visitor, text_of

STOPPED = "Too many wrong passwords"


@pytest.mark.parametrize("login", ["Robin", EMAIL, "Nobody", "nobody@example.org"])
def test_another_host_header_buys_no_more_guesses(robin, login, clock):
    for _ in range(10):
        assert STOPPED not in text_of(sign_in(Visitor(), login, "a guess"))
    guesser = Visitor()
    guesser.client.defaults["HTTP_HOST"] = "localhost:4444"
    assert STOPPED in text_of(sign_in(guesser, login))
    clock.shift(timedelta(minutes=5))
    assert STOPPED not in text_of(sign_in(guesser, login))


def test_every_spelling_and_every_form_counts_as_one(robin):
    for login in ("ROBIN", "R\u043ebin", "Robin\ufe0f", EMAIL, EMAIL.upper()):
        sign_in(Visitor(), login, "a guess")
    sign_up(Visitor(), password1="a guess")
    change_address(robin, "wren@example.org", "a guess")
    send(robin, "/me/delete/", password="a guess")
    send(robin, "/accounts/password/change/", oldpassword="a guess")
    send(Visitor(), "/accounts/password/change/", username="Robin", password1="a guess")
    assert STOPPED in text_of(sign_in(Visitor(), "Robin"))
    sign_up(guesser := Visitor())
    assert who(guesser) is None


def test_a_reset_lets_the_owner_back_in(robin, inbox):
    for _ in range(10):
        sign_in(Visitor(), "Robin", "a guess")
    ask_for_reset(robin)
    send(robin, robin.client.get(inbox.link(EMAIL))["Location"], **NEW_PASSWORDS)
    assert "Signed in as Robin" in text_of(sign_in(Visitor(), "Robin", NEW_PASSWORD))


@pytest.mark.django_db(transaction=True)
@pytest.mark.drill
def test_guesses_made_at_once_get_ten_answers_and_right_ones_cost_nothing(robin):
    def crowd(password):
        return together(*[lambda: text_of(sign_in(Visitor(), "Robin", password))] * 14)

    assert all("Signed in as Robin" in page for page in crowd(PASSWORD))
    assert sum(STOPPED in page for page in crowd("a guess")) == 4


def test_a_network_has_a_limit_on_the_forms(guest, clock, monkeypatch):
    def status(address):
        return guest.client.post("/accounts/login/", REMOTE_ADDR=address).status_code

    monkeypatch.setattr("accounts.limits._FORMS_BY_ADDRESS", 2)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:1::1"]
    assert list(map(status, addresses)) == [200, 200, 429, 200]


def test_change_password_allows_ten_wrong_tries(robin):
    def change():
        fields = {"username": "Robin", "oldpassword": "a guess", **NEW_PASSWORDS}
        return text_of(send(robin, "/accounts/password/change/", **fields))

    assert [STOPPED in change() for _ in range(11)] == [False] * 10 + [True]
