"""A site with no mail server prints links only if nobody else can reach it."""

import pytest
from django.core.management import CommandError, call_command

from tests.support.account import EMAIL, NEW_PASSWORDS, ask_for_reset, send, sign_up, who
from tests.support.visitor import Visitor, text_of


@pytest.fixture
def local(guest, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    settings.ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
    guest.client.defaults |= {"SERVER_NAME": "127.0.0.1", "HTTP_HOST": "localhost"}
    return guest


def test_a_site_on_loopback_prints_links_and_says_so(local, capsys):
    assert "went to its log" in text_of(sign_up(local))
    assert "went to its log" in text_of(ask_for_reset(local))
    assert "/accounts/password/reset/key/" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("setting", "request_has"),
    [
        ({"ALLOWED_HOSTS": ["localhost", "cards.example.org"]}, {}),
        ({"ALLAUTH_TRUSTED_PROXY_COUNT": 1}, {}),
        ({}, {"SERVER_NAME": "0.0.0.0"}),
        ({}, {"HTTP_X_FORWARDED_FOR": "203.0.113.9"}),
    ],
)
def test_a_site_that_others_can_reach_says_that_it_has_no_mail(
    local, settings, capsys, setting, request_has
):
    for name, value in setting.items():
        setattr(settings, name, value)
    local.client.defaults |= request_has
    pages = [text_of(sign_up(local)), text_of(ask_for_reset(local))]
    pages += map(local.read, ["/accounts/email/", "/accounts/password/reset/"])
    assert all("This site cannot send email" in page for page in pages)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("login", ["robin", EMAIL])
def test_the_operator_can_make_a_reset_link(guest, capsys, login):
    sign_up(guest)
    call_command("reset_link", login)
    browser = Visitor()
    form = browser.client.get(capsys.readouterr().out.strip()).url
    send(browser, form, **NEW_PASSWORDS)
    assert who(browser) == "Robin"
    with pytest.raises(CommandError, match="No active member"):
        call_command("reset_link", "Wren")
