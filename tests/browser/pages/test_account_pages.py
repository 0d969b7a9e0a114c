"""The account pages in a browser."""

import re
from threading import Event

import pytest
from django.core import mail
from playwright.sync_api import expect

from accounts.models import User
from tests.browser.axe import check
from tests.browser.table import Table
from tests.support.account import EMAIL, NEW_PASSWORD
from tests.support.visitor import PASSWORD


def fill(page, **values):
    for name, value in values.items():
        page.locator(f"input[name={name}]:visible").fill(value)


def submit(page, **values):
    fill(page, **values)
    with page.expect_navigation():
        page.locator("main .primary").click()


def last_link():
    return re.search(r"http\S+", mail.outbox[-1].body)[0]


@pytest.mark.drill
def test_a_double_click_on_sign_up_comes_back_to_the_game(table, monkeypatch):
    # A slow mail server, so that the browser drops the first reply and its cookies.
    mailed = Event()
    monkeypatch.setattr(mail.EmailMessage, "send", lambda *_: mailed.wait(30))
    table.practise().skip_to("draw")
    page, game = table.page, table.page.locator("main").get_attribute("data-game")
    page.get_by_role("link", name="Sign up").click()
    fill(page, username="Robin", email=EMAIL, password1=PASSWORD)
    table.button("Sign up").evaluate("it => { it.click(); setTimeout(() => it.click(), 200); }")
    expect(page.locator("main")).to_have_attribute("data-game", game)
    expect(page.locator("#toast")).to_contain_text("Signed in as Robin")
    mailed.set()
    page.reload()
    expect(page.locator("main")).to_have_attribute("data-game", game)
    assert User.objects.count() == 1


@pytest.mark.drill
@pytest.mark.parametrize("size", [(390, 844), (1366, 768)])
def test_every_account_page_has_our_heading_and_passes_axe(new_page, settings, size):
    page, found = new_page(size), []

    def see(heading, url=None):
        if url:
            page.goto(url)
        expect(page.locator("h1")).to_have_text(heading)
        assert page.locator("main .primary").count() <= 1
        check(page, found)

    see("Create an account", "/accounts/signup/")
    Table(page).sign_up("Robin")
    see("Confirm your address", link := last_link())
    submit(page)
    see("Already confirmed", link)
    see("That link no longer works", "/accounts/confirm-email/old/")
    page.goto("/accounts/email/")
    submit(
        page, email="a.rather.long.address.for.a.small.phone@mail.example.org", password=PASSWORD
    )
    see("Email address")
    User.objects.update(name_hidden=True)
    see("Settings", "/settings/")
    see("Change name", "/accounts/name/")
    page.goto("/accounts/password/change/")
    submit(page, oldpassword="wrong", password1="1234", password2="1234")
    see("Change password")
    see("Sign out", "/accounts/logout/")
    submit(page)

    see("Reset your password", "/accounts/password/reset/")
    submit(page, email=User.objects.get().email)
    see("Look in your inbox")
    see("Choose a new password", link := last_link())
    submit(page, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    see("That link no longer works", link)

    settings.CLOSE_SIGNUPS, settings.CONTACT_EMAIL = True, "cards@example.org"
    User.objects.update(is_active=False)
    see("No new accounts", "/accounts/signup/")
    page.goto("/accounts/login/")
    submit(page, login="Robin", password=PASSWORD)
    see("Welcome back")
    submit(page, password=NEW_PASSWORD)
    see("This account is closed")
    assert found == []
