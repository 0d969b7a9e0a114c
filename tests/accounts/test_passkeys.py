"""Passkeys, as the server sees them."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from allauth.mfa.models import Authenticator
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from tests.support.account import EMAIL, NEW_PASSWORDS, ask_for_reset, send, sign_in, sign_up, who
from tests.support.visitor import PASSWORD, Visitor, text_of
from tests.support.ways_in import PASSKEYS, Passkey, on_localhost

REFUSED = "That passkey did not work"


@pytest.fixture
def passkey(robin):
    passkey = Passkey()
    assert "Your passkey is ready" in text_of(passkey.add(on_localhost(robin)))
    return passkey


@pytest.fixture
def other(db):
    return on_localhost(Visitor())


def test_a_passkey_is_offered_once_after_signing_up_and_needs_no_mail(other, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
    assert "Add a passkey" in text_of(sign_up(other))
    assert "Add a passkey" not in other.read("/")
    assert "Your passkey is ready" in text_of(Passkey().add(other))


def test_a_passkey_signs_in_and_brings_the_guests_game(passkey, other, inbox):
    other.open().play("draw")
    reply = passkey.sign_in(other, next="/me/")
    assert (who(other), reply.redirect_chain[-1][0]) == ("Robin", "/me/")
    assert other.open().table["seq"] == "1"
    assert other.client.session.get_expiry_age() > 300 * 24 * 60 * 60
    assert "new way to sign in" in inbox[EMAIL][-1]


def test_a_password_still_signs_in_alone(passkey, other):
    sign_in(other, "Robin")
    assert who(other) == "Robin"


def test_a_replayed_answer_a_removed_passkey_and_a_closed_account_are_refused(
    robin, passkey, other
):
    answer = passkey.answer_for(other)
    send(other, f"{PASSKEYS}login/", credential=answer)
    send(other, "/accounts/logout/")
    for _ in range(2):
        reply = send(other, f"{PASSKEYS}login/", credential=answer, next="/me/")
        assert (REFUSED in text_of(reply), "/me/" in reply.redirect_chain[-1][0]) == (True, True)
        passkey.answer_for(other)
    User.objects.update(is_active=False)
    assert "This account is closed" in text_of(passkey.sign_in(other))
    User.objects.update(is_active=True)
    remove = f"{PASSKEYS}{Authenticator.objects.get().pk}/remove/"
    assert [send(robin, remove).status_code for _ in range(2)] == [200, 200]
    assert (REFUSED in text_of(passkey.sign_in(other)), who(other)) == (True, None)


@pytest.mark.parametrize("answer", ["", "{", "[]", "7", '{"id": 1}', '{"response": null}'])
def test_an_answer_that_is_no_passkey_is_refused(robin, other, answer):
    for visitor, page in ((other, "login/"), (on_localhost(robin), "add/")):
        assert send(visitor, PASSKEYS + page, credential=answer).status_code == 200
    assert (who(other), Authenticator.objects.count()) == (None, 0)


def test_a_device_that_does_not_check_its_owner_is_refused(robin):
    assert REFUSED in text_of(Passkey(checks_owner=False).add(on_localhost(robin)))
    assert not Authenticator.objects.exists()


def test_adding_twice_adds_one_and_its_name_stays_text(robin):
    made = Passkey().made_for(on_localhost(robin))
    for _ in range(2):
        assert REFUSED not in text_of(send(robin, f"{PASSKEYS}add/", credential=made))
    reply = send(robin, f"{PASSKEYS}{Authenticator.objects.get().pk}/name/", name="<b>Work")
    assert "&lt;b&gt;Work" in reply.text


def test_nobody_touches_anothers_passkey(passkey, other):
    sign_up(other, "Wren", email="wren@example.org")
    mine = f"{PASSKEYS}{Authenticator.objects.get().pk}/"
    send(other, f"{mine}remove/")
    send(other, f"{mine}name/", name="Mine")
    assert Authenticator.objects.get().wrap().name == "Phone"


def test_later_changes_take_a_proof_by_password_or_passkey(robin, passkey, time_machine):
    def is_asked():
        return "Is it you?" in text_of(robin.client.get(f"{PASSKEYS}add/", follow=True))

    proofs = [
        lambda: send(robin, "/accounts/reauthenticate/", password=PASSWORD),
        lambda: passkey.prove(robin, "/settings/"),
    ]
    for hours, prove in enumerate(proofs, 1):
        time_machine.move_to(timezone.now() + timedelta(hours=hours))
        send(robin, "/accounts/reauthenticate/", password="a guess")
        assert is_asked()
        prove()
        assert not is_asked()


def test_a_reset_is_the_way_back_from_a_lost_device(robin, passkey, other, inbox):
    ask_for_reset(visitor := Visitor())
    form = visitor.client.get(inbox.link(EMAIL)).url
    assert "This removes your passkeys" in visitor.read(form)
    send(visitor, form, **NEW_PASSWORDS)
    passkey.sign_in(other)
    assert [who(each) for each in (visitor, robin, other)] == ["Robin", None, None]


def test_a_guest_who_only_begins_leaves_no_session_for_long(other):
    other.client.get(f"{PASSKEYS}login/", HTTP_ACCEPT="application/json")
    assert Session.objects.get().expire_date <= timezone.now() + timedelta(hours=1)


@pytest.mark.parametrize(
    ("site_url", "host", "is_offered"),
    [
        ("", "localhost:8000", True),
        ("", "127.0.0.1:8000", False),
        ("https://cards.example.org", "cards.example.org", True),
        ("https://cards.example.org", "localhost", False),
        ("http://cards.example.org", "cards.example.org", False),
        ("https://192.0.2.1", "192.0.2.1", False),
    ],
)
def test_passkeys_are_offered_only_where_they_work(guest, settings, site_url, host, is_offered):
    settings.SITE_URL = urlsplit(site_url) if site_url else None
    settings.HTTPS, settings.ALLOWED_HOSTS = site_url.startswith("https"), ["*"]
    guest.client.defaults["HTTP_HOST"] = host
    assert ("passkey" in guest.read("/accounts/login/")) == is_offered
    assert ("passkey" in text_of(sign_up(guest))) == is_offered
    assert ("Passkeys" in guest.read("/settings/")) == is_offered
    assert (guest.client.get(f"{PASSKEYS}add/").status_code == 200) == is_offered
