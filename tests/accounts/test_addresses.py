"""An address that two accounts gave has one owner once it is confirmed."""

from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps

from accounts.models import User
from tests.support.account import EMAIL, ask_for_reset, change_address, send, sign_up
from tests.support.races import together
from tests.support.visitor import Visitor, text_of

SHARED = "shared@example.org"
TOLD = f"Another account has confirmed {SHARED}"


@pytest.fixture
def rivals(robin, inbox):
    """Robin proposes an address, and Wren signs up with it. Gives Wren and both their links."""
    change_address(robin, SHARED)
    robins = inbox.link(SHARED)
    sign_up(wren := Visitor(), "Wren", email=SHARED)
    return wren, robins, inbox.link(SHARED)


def stored():
    return dict(User.objects.values_list("username", "email"))


def test_confirming_takes_the_address_from_an_account_that_only_gave_it(robin, inbox, rivals):
    wren, robins, wrens = rivals
    send(robin, robins)
    assert stored() == {"Robin": SHARED, "Wren": ""}
    assert "Wren has no address" in inbox[SHARED][-1]
    for page in ("/accounts/email/", "/settings/", "/me/"):
        assert (TOLD in wren.read(page), TOLD in robin.read(page)) == (True, False)
    assert "Your address is" not in wren.read("/accounts/email/")
    assert "That address is taken" in wren.read(wrens)
    ask_for_reset(Visitor(), SHARED)
    assert "your account, Robin" in inbox[SHARED][-1]

    change_address(wren, "wren@example.org")
    assert TOLD not in wren.read("/settings/")
    send(wren, inbox.link("wren@example.org"))
    assert stored() == {"Robin": SHARED, "Wren": "wren@example.org"}


def test_a_proposal_that_another_account_confirmed_says_so(robin, rivals):
    wren, _, wrens = rivals
    send(wren, wrens)
    page = robin.read("/accounts/email/")
    assert (TOLD in page, "becomes your address" in page) == (True, False)
    assert TOLD not in text_of(send(robin, "/accounts/email/", email=SHARED, action_remove=""))
    assert stored() == {"Robin": EMAIL, "Wren": SHARED}


@pytest.mark.django_db(transaction=True)
def test_of_two_who_confirm_at_once_one_is_refused(rivals):
    pages = together(*(lambda link=link: text_of(send(Visitor(), link)) for link in rivals[1:]))
    assert sorted("That address is taken" in page for page in pages) == [False, True]
    assert list(stored().values()).count(SHARED) == 1


def test_an_operator_cannot_give_one_address_to_two(robin, admin_client):
    wren = User.objects.create_user("Wren")
    fields = {"username": "Wren", "email": EMAIL.upper()}
    reply = admin_client.post(f"/admin/accounts/user/{wren.pk}/change/", fields)
    assert "Another account has that address" in reply.text


def test_an_address_that_was_stored_for_two_goes_to_the_one_who_confirmed_it(rivals):
    theirs = EmailAddress.objects.filter(user__username="Robin")
    theirs.filter(email=EMAIL).delete()
    theirs.update(verified=True, primary=True)
    User.objects.update(email=SHARED)
    migration = import_module("accounts.migrations.0008_one_owner_for_an_address")
    migration.leave_one_owner(apps, None)
    assert stored() == {"Robin": SHARED, "Wren": ""}
    assert TOLD in rivals[0].read("/settings/")
