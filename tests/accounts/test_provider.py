"""Signing in with a real OpenID Connect server."""

import re
import socket
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import requests
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.contrib.sessions.models import Session
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from accounts.models import User
from games.models import Game
from solitaire_site.config import oidc
from tests.support.account import EMAIL, NEW_PASSWORD, NEW_PASSWORDS, send, sign_in, who
from tests.support.races import tab, together
from tests.support.visitor import PASSWORD, Visitor, text_of
from tests.support.ways_in import (
    PASSKEYS,
    PROVIDER,
    Passkey,
    join,
    on_localhost,
    way_back,
    with_provider,
)

FAILED = "We could not sign you in with Acme"


@pytest.fixture
def wren(guest, provider, inbox):
    """A member with no password."""
    join(on_localhost(guest).open().play("draw"))
    return guest


@pytest.fixture
def later(wren, time_machine):
    time_machine.move_to(timezone.now() + timedelta(minutes=16))


def point_at(settings, issuer):
    settings.SOCIALACCOUNT_PROVIDERS["openid_connect"]["APPS"][0]["settings"]["server_url"] = issuer


def disconnect(visitor):
    return send(visitor, PROVIDER, account=SocialAccount.objects.get().uid)


def test_without_the_settings_nothing_shows(guest):
    reply = guest.client.get("/accounts/login/")
    assert "Sign in with" not in reply.text
    assert "form-action 'self';" in reply["Content-Security-Policy"]
    assert send(guest, f"{PROVIDER}login/").status_code == 404


def test_a_new_member_only_chooses_a_name_and_signs_in_elsewhere(wren, inbox):
    assert (who(wren), wren.open().table["seq"]) == ("Wren", "1")
    assert "confirm" in inbox["wren@example.org"][0]
    reply = with_provider(other := Visitor(), next="/me/")
    assert (who(other), reply.redirect_chain[-1][0]) == ("Wren", "/me/")


def test_a_confirmed_address_needs_no_mail_and_nothing_else_is_kept(guest, provider, inbox):
    claims = {"email": "Wren@example.org", "email_verified": True, "name": "Jenny Wren"}
    requests.put(f"{provider}/users/7", json=claims)
    with_provider(guest, "7")
    kept = str([each.get_decoded() for each in Session.objects.all()])
    assert ("Jenny" in kept, "token" in kept) == (False, False)
    assert "is taken" not in text_of(send(guest, f"{PROVIDER}signup/", username="Wren"))
    assert EmailAddress.objects.filter(email="wren@example.org", verified=True).exists()
    assert (dict(inbox), "Jenny" in str(guest.download())) == ({}, False)


def test_anothers_address_opens_nothing_and_stays_theirs(robin, provider):
    requests.put(f"{provider}/users/7", json={"email": EMAIL, "email_verified": True})
    page = text_of(with_provider(other := Visitor(), "7"))
    assert (f"already has the address {EMAIL}" in page, who(other)) == (True, None)
    assert "That name is taken" in text_of(send(other, f"{PROVIDER}signup/", username="robin"))
    send(other, f"{PROVIDER}signup/", username="Wren")
    assert dict(User.objects.values_list("username", "email")) == {"Robin": EMAIL, "Wren": ""}


def test_the_same_id_at_another_provider_is_somebody_else(wren, provider, settings):
    point_at(settings, provider.replace("127.0.0.1", "localhost"))
    assert "Choose a name" in text_of(with_provider(Visitor()))


def test_a_wrong_or_used_state_and_a_cancelled_sign_in_change_nothing(wren):
    other = Visitor().open().play("draw draw")
    back = way_back(other, {"sub": "wren@example.org"})
    for visitor, address in ((Visitor(), back), (other, back.replace("state=", "state=x"))):
        assert "out of date" in text_of(visitor.client.get(address, follow=True))
        assert who(visitor) is None
    back = way_back(other, {"action": "deny"}, next="/me/")
    state = list(other.client.session["socialaccount_states"])[-1]
    reply = other.client.get(back if "state=" in back else f"{back}&state={state}", follow=True)
    assert "You did not sign in with Acme" in text_of(reply)
    assert (reply.redirect_chain[-1][0][-4:], other.open().table["seq"]) == ("/me/", "2")


@pytest.mark.parametrize("is_listening", [False, True], ids=["down", "silent"])
def test_a_provider_that_does_not_answer_loses_nothing(guest, provider, settings, is_listening):
    back = way_back(guest.open().play("draw"), {"sub": "7"})
    settings.SOCIALACCOUNT_REQUESTS_TIMEOUT = 0.1
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if is_listening:
            port.listen()
        point_at(settings, f"http://127.0.0.1:{port.getsockname()[1]}")
        assert FAILED in text_of(guest.client.get(back, follow=True))
        assert FAILED in text_of(send(guest, f"{PROVIDER}login/"))
    assert guest.open().table["seq"] == "1"


def test_a_code_that_the_provider_refuses(guest, provider):
    back = way_back(guest, {"sub": "7"}).replace("code=", "code=x")
    assert FAILED in text_of(guest.client.get(back, follow=True))


def test_closed_sign_ups_stay_closed(wren, settings):
    with_provider(begun := Visitor(), "7")
    settings.CLOSE_SIGNUPS = True
    assert "No new accounts" in text_of(with_provider(Visitor(), "8"))
    assert "No new accounts" in text_of(send(begun, f"{PROVIDER}signup/", username="Finch"))
    with_provider(other := Visitor())
    assert (who(other), User.objects.count()) == ("Wren", 1)


def test_a_member_connects_it_but_not_anothers(wren):
    robin = Visitor().sign_up("Robin")
    assert "belongs to another player" in text_of(with_provider(robin, process="connect"))
    assert "You can now sign in with Acme" in text_of(with_provider(robin, "7", process="connect"))
    with_provider(other := Visitor(), "7")
    assert who(other) == "Robin"


def test_a_member_with_no_password_gives_their_own_proof(wren, later, inbox):
    forms = {
        "/accounts/email/": {"email": "new@example.org", "action_add": ""},
        "/accounts/password/set/": NEW_PASSWORDS,
        "/me/delete/": {"sure": "on"},
    }

    def is_held_back():
        pages = [send(wren, page, **fields) for page, fields in forms.items()]
        pages.append(wren.client.get("/me/download/", follow=True))
        return all("Is it you?" in text_of(page) for page in pages)

    assert is_held_back()
    assert NEW_PASSWORD not in str(dict(wren.client.session))
    assert "not the one that you use" in text_of(with_provider(wren, "7", process="redirect"))
    assert is_held_back()
    with_provider(wren, process="redirect")
    assert wren.download()["account"]["providers"][0]["extra_data"]["email"] == "wren@example.org"
    send(wren, "/accounts/email/", **forms["/accounts/email/"])
    assert inbox["new@example.org"]
    Passkey().add(wren)
    send(wren, "/me/delete/", sure="on")
    assert not any(model.objects.exists() for model in (User, SocialAccount, Authenticator))


def test_a_member_whose_provider_has_gone_is_told_the_way_back(wren, later, settings):
    settings.SOCIALACCOUNT_PROVIDERS = {}
    assert "Get a link by email" in text_of(wren.client.get("/me/delete/", follow=True))


def test_the_last_way_in_stays_until_there_is_a_password(wren, inbox):
    assert "only way to sign in" in text_of(disconnect(wren))
    fields = {"username": "Wren", **NEW_PASSWORDS}
    for browser in (tab(wren), wren, wren):
        assert "Your new password is set" in text_of(
            send(browser, "/accounts/password/set/", **fields)
        )
    assert "can no longer sign in" in text_of(disconnect(wren))
    assert "new way to sign in" in inbox["wren@example.org"][-1]
    sign_in(other := Visitor(), "Wren", NEW_PASSWORD)
    assert who(other) == "Wren"


@pytest.mark.django_db(transaction=True)
def test_two_tabs_cannot_each_remove_the_other_way_in(wren):
    Passkey().add(wren)
    remove, other = f"{PASSKEYS}{Authenticator.objects.get().pk}/remove/", on_localhost(tab(wren))
    together(lambda: disconnect(wren), lambda: send(other, remove))
    assert Authenticator.objects.count() + SocialAccount.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_the_name_sent_twice_at_once_makes_one_account(guest, provider):
    with_provider(guest.open().play("draw"))
    tabs = [guest, tab(guest)]
    together(*(lambda v=v: send(v, f"{PROVIDER}signup/", username="Wren") for v in tabs))
    assert User.objects.count() == 1
    assert Game.objects.get().player.user.username == "Wren"


def test_the_name_sent_again_after_a_lost_reply_says_what_to_do(guest, provider):
    with_provider(guest.open().play("draw"))
    send(tab(guest), f"{PROVIDER}signup/", username="Wren")
    assert "sign in with Acme again" in text_of(send(guest, f"{PROVIDER}signup/", username="Wren"))
    with_provider(guest)
    assert (who(guest), guest.open().table["seq"]) == ("Wren", "1")


def test_a_sign_up_that_was_left_opens_no_account(robin, provider, time_machine):
    with_provider(left := Visitor())
    with_provider(robin, process="connect")
    send(left, f"{PROVIDER}signup/", username="Stranger")
    with_provider(too_late := Visitor(), "8")
    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    send(too_late, f"{PROVIDER}signup/", username="Stranger")
    assert (who(left), who(too_late), User.objects.count()) == (None, None, 1)


def test_a_connection_that_outlasts_its_proof_is_dropped(robin, provider, time_machine):
    time_machine.move_to(timezone.now() + timedelta(minutes=6))
    assert "took too long" in text_of(with_provider(robin, process="connect"))
    send(robin, "/accounts/reauthenticate/", password=PASSWORD)
    assert not SocialAccount.objects.exists()


def test_a_stale_page_deletes_nobody_else(wren):
    def form_of(visitor):
        page = visitor.client.get("/me/delete/").text
        return {"of": re.search(r'name="of" value="([^"]+)"', page)[1], "sure": "on"}

    guest = Visitor().open().play("draw")
    for sender, shown_to in ((wren, guest), (guest, wren)):
        assert "Nothing was deleted" in text_of(send(sender, "/me/delete/", **form_of(shown_to)))
    assert Game.objects.count() == 2


def test_a_passkey_for_the_sites_former_name_is_no_way_in(wren, settings):
    Passkey().add(wren)
    settings.SITE_URL, settings.HTTPS = urlsplit("https://cards.example.org"), True
    assert "only way to sign in" in text_of(disconnect(wren))


def test_an_operator_sees_the_ways_in_and_can_add_none(wren, admin_client):
    Passkey().add(wren)
    for page in ("/admin/mfa/authenticator/", "/admin/socialaccount/socialaccount/"):
        assert "Wren" in admin_client.get(page).text
        assert admin_client.get(f"{page}add/").status_code == 403
    assert "socialapp" not in admin_client.get("/admin/").text


@pytest.mark.parametrize(
    ("issuer", "secret", "outcome"),
    [
        ("https://id.example.org/", "s", "https://id.example.org"),
        (
            "https://id.example.org/a/.well-known/openid-configuration",
            "s",
            "https://id.example.org/a",
        ),
        ("http://id.example.org", "s", "Set the provider's https address"),
        ("id.example.org", "s", "Set the provider's https address"),
        ("https://id.example.org", "", "Set OIDC_CLIENT_SECRET too"),
    ],
)
def test_the_settings_as_people_type_them(monkeypatch, issuer, secret, outcome):
    given = {"ISSUER": issuer, "CLIENT_ID": "cards", "CLIENT_SECRET": secret, "NAME": "Acme"}
    for name, value in given.items():
        monkeypatch.setenv(f"OIDC_{name}", value)
    if outcome.startswith("Set"):
        with pytest.raises(ImproperlyConfigured, match=outcome):
            oidc.providers()
    else:
        assert oidc.providers()["openid_connect"]["APPS"][0]["settings"]["server_url"] == outcome
