"""What a browser meets only at a real server: the waiting page, and a proxy's headers."""

import pytest
from playwright.sync_api import expect

from tests.support.thinkers import held_up
from tools.harness import crowd, proxies
from tools.harness.databases import new_site
from tools.harness.player import PASSWORD
from tools.harness.servers import free_port, serving

pytestmark = pytest.mark.drill


@pytest.mark.parametrize("scripts", [True, False], ids=["htmx", "no JavaScript"])
def test_a_review_shows_that_it_waits_and_then_fills_in(new_page, scripts):
    with new_site("sqlite", THINKERS="1") as env, serving(env, "--no-scheduler") as server:
        (player,) = crowd.gather([server.url], 1, members=0)
        player.leave()
        page, address = new_page(java_script_enabled=scripts), f"{server.url}{player.game}review/"
        guest = {
            "name": "solitaire_guest",
            "value": player.client.cookies["solitaire_guest"],
            "url": server.url,
        }
        page.context.add_cookies([guest])
        with held_up(server):
            page.goto(address)
            expect(page.get_by_role("heading")).to_have_text("Reviewing your game")
        expect(page.locator("#felt .card")).to_have_count(52, timeout=120_000)
        assert page.url == address
        if scripts:
            expect(page.locator(".felt.laid")).to_be_attached()


def test_forms_work_behind_a_proxy_that_forbids_referrers(new_page):
    site = f"https://127.0.0.1:{(port := free_port())}"
    with (
        new_site("sqlite", THINKERS="1", SITE_URL=site) as env,
        serving(env, "--no-scheduler") as server,
        proxies.nginx(port, server.url, "add_header Referrer-Policy no-referrer;"),
    ):
        page = new_page(ignore_https_errors=True)
        page.goto(f"{site}/accounts/signup/")
        for name, value in {"username": "Robin", "email": "r@example.org"}.items():
            page.fill(f"[name={name}]", value)
        page.fill("[name=password1]", PASSWORD)
        page.press("[name=password1]", "Enter")
        expect(page.get_by_role("link", name="Settings")).to_be_visible()
