"""Confirming, changing and recovering, through a real SMTP server."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from allauth.account.models import EmailAddress
from django.contrib.sessions.models import Session

from accounts.models import User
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
from tests.support.visitor import Visitor, text_of
from tools.harness.servers import free_port

OTHER = "wren@example.org"


def can_reset(inbox, email):
    ask_for_reset(Visitor(), email)
    return "/reset/key/" in inbox[email][-1]


def reset(inbox, email=EMAIL):
    ask_for_reset(visitor := Visitor(), email)
    send(visitor, visitor.client.get(inbox.link(email))["Location"], **NEW_PASSWORDS)
    return visitor


def test_an_account_is_confirmed_moved_and_recovered(guest, inbox):
    guest.open().play("draw")
    assert "We have sent you a link" in text_of(sign_up(guest, "Zoë O'Neil"))
    assert "Zoë O'Neil" in inbox[EMAIL][0]
    assert f"confirmed {EMAIL}" in text_of(send(Visitor(), inbox.link(EMAIL)))

    change_address(guest, OTHER)
    assert "about to change" in inbox[EMAIL][-1]
    send(Visitor(), inbox.link(OTHER))
    assert "has changed" in inbox[EMAIL][-1]
    assert f"Your address is {OTHER} . It is confirmed." in guest.read("/accounts/email/")
    assert (len(inbox[EMAIL]), len(inbox[OTHER])) == (3, 1)

    assert not can_reset(inbox, EMAIL)
    assert reset(inbox, OTHER).open().table["seq"] == "1"
    assert guest.post("moves", moves="draw").status_code == 404
    assert who(guest) is None
    assert "Signed in as" in text_of(sign_in(guest, OTHER, NEW_PASSWORD))


@pytest.mark.parametrize("confirmed", [False, True])
def test_the_old_address_stays_until_the_new_one_is_confirmed(robin, inbox, confirmed):
    if confirmed:
        send(robin, inbox.link(EMAIL))
    change_address(robin, "wern@example.org")
    page = text_of(change_address(robin, OTHER))
    assert f"Your address is {EMAIL}" in page
    assert "Cancel the change" in page
    assert "no longer works" in robin.read(inbox.link("wern@example.org"))
    link = inbox.link(OTHER)
    assert (can_reset(inbox, EMAIL), can_reset(inbox, OTHER)) == (True, False)

    for email in (OTHER, OTHER, EMAIL):
        page = text_of(send(robin, "/accounts/email/", email=email, action_remove=""))
        assert (OTHER in page, f"Your address is {EMAIL}" in page) == (False, True)
    assert "no longer works" in text_of(send(robin, link))


def test_confirming_the_old_address_leaves_the_change_open(robin, inbox):
    first = inbox.link(EMAIL)
    change_address(robin, OTHER)
    send(robin, first)
    send(robin, inbox.link(OTHER))
    assert (User.objects.get().email, len(inbox[OTHER])) == (OTHER, 1)


def test_an_address_that_is_taken_costs_nobody_theirs(robin, inbox):
    change_address(robin, OTHER)
    link = inbox.link(OTHER)
    sign_up(wren := Visitor(), "Wren", email=OTHER)
    send(wren, inbox.link(OTHER))
    assert "That address is taken" in text_of(send(robin, link))
    assert "already has an account" in text_of(change_address(wren, EMAIL))
    assert dict(User.objects.values_list("username", "email")) == {"Robin": EMAIL, "Wren": OTHER}
    assert can_reset(inbox, EMAIL)


def test_a_signed_in_browser_is_not_enough_to_move_the_address(robin, inbox):
    assert "required" in text_of(change_address(robin, OTHER, password=""))
    assert "not your password" in text_of(change_address(robin, OTHER, password="a guess"))
    assert (inbox[OTHER], EmailAddress.objects.count()) == ([], 1)


def test_anothers_link_signs_out_and_leaves_unsent_offline_games_waiting(robin, inbox):
    sign_up(Visitor(), "Wren", email=OTHER)
    ask_for_reset(Visitor(), OTHER)
    robin.client.get(inbox.link(OTHER), follow=True)
    assert "_auth_user_id" not in robin.client.session
    assert "solitaire_left" not in robin.client.cookies


def test_a_reset_stops_a_move_that_someone_else_began(robin, inbox):
    change_address(robin, OTHER)
    reset(inbox)
    assert "no longer works" in text_of(send(Visitor(), inbox.link(OTHER)))
    assert User.objects.get().email == EMAIL


def test_an_address_that_an_operator_replaced_resets_nothing(robin, inbox, admin_client):
    send(robin, inbox.link(EMAIL))
    page = f"/admin/accounts/user/{User.objects.get(username='Robin').pk}/change/"
    admin_client.post(page, {"username": "Robin", "email": OTHER, "is_active": "on"})
    assert (can_reset(inbox, EMAIL), can_reset(inbox, OTHER)) == (False, True)


@pytest.mark.parametrize("email", [EMAIL, OTHER])
def test_a_reset_that_could_not_be_mailed_says_only_that(robin, inbox, email):
    inbox.clear()
    inbox.is_down = True
    page = text_of(ask_for_reset(visitor := Visitor(), email))
    assert ("could not send" in page, "have sent" in page) == (True, False)
    inbox.is_down = False
    page = text_of(ask_for_reset(visitor, email))
    assert ("could not send" in page, "have sent" in page, len(inbox[email])) == (False, True, 1)


def test_a_link_that_could_not_be_mailed_can_be_asked_for_at_once(guest, inbox, clock):
    def ask():
        return text_of(send(guest, "/accounts/email/", email=EMAIL, action_send=""))

    inbox.is_down = True
    assert "have sent" not in text_of(sign_up(guest))
    assert "could not send" in ask()
    inbox.is_down = False
    assert "We have sent you a link" in ask()
    assert "a moment ago" in ask()
    assert len(inbox[EMAIL]) == 1
    clock.shift(timedelta(minutes=3))
    ask()
    assert len(inbox[EMAIL]) == 2


def test_an_address_is_found_however_it_is_typed(robin, inbox):
    ask_for_reset(Visitor(), "Robin@Example.org ")
    assert "/reset/key/" in inbox[EMAIL][-1]


def test_a_mail_server_that_is_not_there_does_not_break_sign_up(guest, inbox, settings):
    settings.EMAIL_PORT = free_port()
    page = text_of(sign_up(guest))
    assert ("Signed in as Robin" in page, "could not send" in page) == (True, True)


def test_an_opened_reset_link_is_not_kept_in_the_database(robin, inbox):
    ask_for_reset(robin)
    key = inbox.link(EMAIL).split("/")[-2].partition("-")[2]
    assert "Set the password" in text_of(Visitor().client.get(inbox.link(EMAIL), follow=True))
    assert key not in str([each.get_decoded() for each in Session.objects.all()])


@pytest.mark.parametrize(
    ("site_url", "listening", "start"),
    [
        ("https://cards.example.org", "127.0.0.1", "https://cards.example.org/"),
        (None, "127.0.0.1", "http://127.0.0.1:8000/"),
        (None, "::1", "http://[::1]:8000/"),
        (None, "0.0.0.0", "http://cards.lan:8000/"),
    ],
)
def test_links_lead_to_the_site_whatever_host_was_sent(
    guest, inbox, settings, site_url, listening, start
):
    settings.SITE_URL = site_url and urlsplit(site_url)
    settings.ALLOWED_HOSTS = ["localhost", "*", "cards.lan"]
    sent = {"HTTP_HOST": "localhost:4444", "SERVER_NAME": listening, "SERVER_PORT": "8000"}
    fields = {"username": "Robin", "email": EMAIL, "password1": NEW_PASSWORD}
    guest.client.post("/accounts/signup/", fields, **sent)
    for email in (EMAIL, OTHER):
        guest.client.post("/accounts/password/reset/", {"email": email}, **sent)
    mails = "".join(inbox[EMAIL] + inbox[OTHER])
    assert mails.count(start) == mails.count("http") == 6
    assert "4444" not in mails


def test_links_run_out(clock, robin, inbox):
    links = [inbox.link(EMAIL)]
    ask_for_reset(robin)
    links.append(inbox.link(EMAIL))
    clock.shift(timedelta(days=3, minutes=1))
    for link in links:
        assert "That link no longer works" in Visitor().read(link)


def test_one_inbox_cannot_be_flooded(guest, inbox, clock):
    assert [ask_for_reset(guest).status_code for _ in range(6)] == [200] * 5 + [429]
    assert len(inbox[EMAIL]) == 5
