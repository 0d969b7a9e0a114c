"""Passkeys and a provider, from a guest's game on one device to the same game on another."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.table import Table
from tests.support.visitor import PASSWORD
from tests.support.ways_in import add_authenticator


class Device:
    """A browser with Chromium's virtual authenticator, in which a guest has made a move."""

    def __init__(self, page):
        self.page, self.tools = page, page.context.new_cdp_session(page)
        # The provider's page asks another host for its styles.
        page.route("https://**", lambda route: route.abort())
        self.its = add_authenticator(self.tools)
        Table(page).open("/")
        with page.expect_response("**/moves/"):
            page.keyboard.press("d")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()

    def take_passkeys_of(self, other):
        for passkey in other.tools.send("WebAuthn.getCredentials", other.its)["credentials"]:
            self.tools.send("WebAuthn.addCredential", self.its | {"credential": passkey})

    def expect_own_game_as(self, name):
        expect(self.page.locator("#toast")).to_contain_text(f"Signed in as {name}")
        expect(self.page.locator("#table")).to_have_attribute("data-moves", "1")


def owners():
    return list(Game.objects.values_list("player__user__username", flat=True))


@pytest.mark.drill
def test_a_passkey_from_signing_up_to_its_removal(new_page):
    phone, laptop = Device(new_page((390, 844))), Device(new_page())
    phone.follow("Sign up")
    for label, value in {"Name": "Robin", "Email": "r@example.org", "Password": PASSWORD}.items():
        phone.page.get_by_label(label, exact=True).fill(value)
    phone.press("Sign up")
    phone.follow("Add a passkey")
    phone.press("Add a passkey")
    expect(phone.page.locator("#toast")).to_contain_text("Your passkey is ready")

    laptop.page.goto("/accounts/login/")
    laptop.press("Sign in with a passkey")
    expect(laptop.page.get_by_role("alert")).to_contain_text("No passkey was used")
    laptop.take_passkeys_of(phone)
    with laptop.page.expect_request(lambda request: request.method == "POST") as sent:
        laptop.press("Sign in with a passkey")
    laptop.expect_own_game_as("Robin")
    assert owners() == ["Robin", "Robin"]

    thief = new_page()
    thief.goto("/accounts/login/")
    thief.evaluate(
        """async (answer) => {
            const form = document.querySelector("[data-passkey]");
            await fetch(form.action, { headers: { Accept: "application/json" } });
            form.elements.credential.value = answer;
            form.submit();
        }""",
        parse_qs(sent.value.post_data)["credential"][0],
    )
    expect(thief.locator("main")).to_contain_text("That passkey did not work")

    laptop.follow("Settings")
    laptop.follow("Passkeys")
    laptop.follow("Remove")
    laptop.press("Remove")
    expect(laptop.page.locator("main")).to_contain_text("The passkey is removed")
    phone.page.context.clear_cookies()
    phone.page.goto("/accounts/login/")
    phone.press("Sign in with a passkey")
    expect(phone.page.locator("main")).to_contain_text("That passkey did not work")


@pytest.mark.drill
def test_a_provider_from_signing_up_to_another_device(new_page, provider):
    def sign_in_there(device):
        device.follow("Sign up")
        device.press("Sign in with Acme")
        device.page.get_by_placeholder("sub").fill("wren@example.org")
        device.press("Authorize")

    phone, laptop = Device(new_page((390, 844))), Device(new_page())
    sign_in_there(phone)
    phone.page.get_by_label("Name").fill("Wren")
    phone.press("Create an account")
    phone.expect_own_game_as("Wren")
    sign_in_there(laptop)
    laptop.expect_own_game_as("Wren")
    assert owners() == ["Wren", "Wren"]
