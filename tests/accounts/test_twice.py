"""Every account form, sent twice or from a stale page."""

import re

import pytest
from django.test import Client

from accounts.models import Player, User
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
from tests.support.races import tab, together
from tests.support.visitor import PASSWORD, Visitor, text_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(
    params=[pytest.param("in turn", marks=pytest.mark.drill), "first reply lost", "at once"]
)
def twice(request):
    """Sends a form twice, and gives the pages and browsers that a player might be left with."""

    def run(visitor, action):
        browsers = [visitor if request.param == "in turn" else tab(visitor), visitor]
        jobs = [lambda each=each: (text_of(action(each)), each) for each in browsers]
        return together(*jobs) if request.param == "at once" else [job() for job in jobs][1:]

    return run


@pytest.fixture
def robin(robin):
    return robin.open().play("draw")


def is_back_at_the_game(visitor):
    return who(visitor) == "Robin" and visitor.open().table["seq"] == "1"


def test_signing_up(guest, inbox, twice):
    for _, browser in twice(guest.open().play("draw"), sign_up):
        assert is_back_at_the_game(browser)
    assert (User.objects.count(), Player.objects.count(), len(inbox[EMAIL])) == (1, 1, 1)


def test_signing_up_again_takes_the_same_password(robin):
    reply = sign_up(other := Visitor(), password1=NEW_PASSWORD)
    assert ("That name is taken" in text_of(reply), who(other)) == (True, None)


def test_of_two_people_who_want_names_alike_one_is_refused(guest):
    for number in range(5):
        names = (f"Émile {number}", f"émile {number}")
        jobs = [
            lambda name=name: text_of(sign_up(Visitor(), name, email=f"{hash(name)}@example.org"))
            for name in names
        ]
        assert sorted("That name is taken" in page for page in together(*jobs)) == [False, True]


def test_signing_in_and_out(robin, twice):
    for _, browser in twice(Visitor(), lambda each: sign_in(each, "Robin")):
        assert is_back_at_the_game(browser)
    for _, browser in twice(robin, lambda each: send(each, "/accounts/logout/")):
        assert who(browser) is None


def test_changing_the_password(robin, twice):
    fields = {"username": "Robin", "oldpassword": PASSWORD, **NEW_PASSWORDS}
    elsewhere = Visitor().sign_in("Robin")
    for page, browser in twice(robin, lambda v: send(v, "/accounts/password/change/", **fields)):
        assert "Your new password is set" in page
        assert is_back_at_the_game(browser)
    assert who(elsewhere) is None


def test_resetting_the_password(robin, inbox, twice):
    ask_for_reset(visitor := Visitor())
    link = inbox.link(EMAIL)
    form = visitor.client.get(link)["Location"]
    for page, browser in twice(visitor, lambda each: send(each, form, **NEW_PASSWORDS)):
        assert "Your new password is set" in page
        assert is_back_at_the_game(browser)

    late, another = Visitor(), dict.fromkeys(NEW_PASSWORDS, "yet another one")
    assert "That link no longer works" in late.read(link)
    assert "That link no longer works" in text_of(send(late, form, **another))
    assert who(late) is None
    assert User.objects.get().check_password(NEW_PASSWORD)


def test_changing_and_confirming_the_address(robin, inbox, twice):
    for page, _ in twice(robin, lambda each: change_address(each, "wren@example.org")):
        assert "wren@example.org becomes your address" in page
    link = inbox.link("wren@example.org")
    for page, _ in twice(robin, lambda each: send(each, link)):
        assert "You have confirmed wren@example.org" in page
    assert "Already confirmed" in robin.read(link)
    assert len(inbox[EMAIL]) == 3


def test_changing_the_name(robin, twice):
    for page, _ in twice(robin, lambda each: send(each, "/accounts/name/", username="Wren")):
        assert "Your name is now Wren" in page


def token(visitor, url):
    page = visitor.client.get(url).text
    return {"csrfmiddlewaretoken": re.search(r'"csrfmiddlewaretoken" value="(\w+)"', page)[1]}


def test_pages_left_open_across_a_sign_in_lead_somewhere_useful(robin):
    browser = Visitor()
    browser.client = Client(enforce_csrf_checks=True)
    old = token(browser, "/accounts/login/")
    fields = {"login": "Robin", "password": PASSWORD, "next": "/board/", **old}
    send(browser, "/accounts/login/", **fields)
    for page in ("login", "signup"):
        reply = send(browser, f"/accounts/{page}/", **fields)
        assert reply.redirect_chain[-1] == ("/board/", 302)
        assert "You are signed in as Robin" in text_of(reply)

    assert "out of date" in text_of(send(browser, "/accounts/logout/", **old))
    assert who(browser) == "Robin"
    send(browser, "/accounts/logout/", **token(browser, "/accounts/logout/"))
    assert "out of date" in text_of(send(browser, "/accounts/login/", **fields))
    assert who(browser) is None


@pytest.mark.drill
def test_a_class_signs_up_and_in_at_once(guest):
    def sit_down(name):
        Visitor().sign_up(name)
        Visitor().sign_in(name)

    together(*(lambda number=number: sit_down(f"Pupil {number}") for number in range(35)))
    assert User.objects.filter(last_login__isnull=False).count() == 35


@pytest.mark.parametrize("is_signed_in", [True, False])
def test_mixed_up_boxes_are_not_taken_for_a_second_send(robin, is_signed_in):
    def change(browser, old, new):
        fields = {"username": "Robin", "oldpassword": old, **dict.fromkeys(NEW_PASSWORDS, new)}
        return text_of(send(browser, "/accounts/password/change/", **fields))

    assert "Your new password is set" in change(robin, PASSWORD, NEW_PASSWORD)
    page = change(robin if is_signed_in else Visitor(), "a third long one", NEW_PASSWORD)
    assert "Your new password is set" not in page
    assert ("That is not your password" in page) == is_signed_in
    assert "That is your current password" in change(robin, NEW_PASSWORD, NEW_PASSWORD)


def test_a_dead_reset_link_does_not_claim_to_set_the_current_password(robin, inbox):
    ask_for_reset(visitor := Visitor())
    form = visitor.client.get(inbox.link(EMAIL))["Location"]
    page = text_of(send(Visitor(), form, **dict.fromkeys(NEW_PASSWORDS, PASSWORD)))
    assert "That link no longer works" in page
