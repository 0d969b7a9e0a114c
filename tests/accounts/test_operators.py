"""What an operator chooses: closed sign-ups, and an address to write to."""

import pytest

from accounts.models import User
from tests.support.account import EMAIL, ask_for_reset, sign_in, sign_up, who
from tests.support.visitor import Visitor, text_of


@pytest.mark.parametrize("closed", [False, True])
def test_closed_sign_ups_invite_nobody(member, guest, settings, inbox, closed):
    settings.CLOSE_SIGNUPS = closed
    urls = ["/", "/board/", "/me/", "/settings/", "/how-to-play/", "/daily/calendar/"]
    pages = [guest.client.get(url).text for url in (*urls, "/accounts/login/")]
    pages.append(guest.open().win().reply.text)
    ask_for_reset(guest)
    for page in (*pages, *inbox[EMAIL]):
        assert ("/accounts/signup/" in page) != closed

    assert ("not taking new members" in text_of(sign_up(guest, "Wren"))) == closed
    assert who(guest) == (None if closed else "Wren")
    assert who(Visitor().sign_in("Robin")) == "Robin"


@pytest.mark.parametrize("contact", ["", "cards@example.org"])
def test_players_are_asked_to_write_only_if_there_is_an_address(guest, settings, inbox, contact):
    settings.CONTACT_EMAIL = contact
    sign_up(Visitor())
    texts = [guest.read("/accounts/password/reset/"), text_of(ask_for_reset(guest)), *inbox[EMAIL]]
    User.objects.update(is_active=False)
    texts.append(text_of(sign_in(guest, "Robin")))
    assert "This account is closed" in texts[-1]
    for text in texts:
        assert "contact us" not in text.lower()
        assert ("write to" in text, "cards@example.org" in text) == (bool(contact),) * 2
