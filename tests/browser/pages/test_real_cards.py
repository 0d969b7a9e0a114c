"""The real pack under a double tap, with and without JavaScript."""

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from games.models import PackMatch
from tests.browser.table import Table


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


@pytest.mark.parametrize("scripts", [True, False])
def test_a_double_tap_is_one_action(new_page, scripts):
    page = new_page((390, 844), java_script_enabled=scripts)
    page.goto("/real-pack/")
    # Time all but stands still for animations during a double tap, so a slow machine is no slower
    # than a finger.
    session = page.context.new_cdp_session(page)

    methods = []
    page.on("request", lambda request: methods.append(request.method))

    def double_tap(name, tally):
        button(page, name).hover()
        session.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
        page.mouse.down()
        page.mouse.up()
        expect(page.locator(".grand")).to_have_text(f"Won {tally}")
        page.mouse.down()
        page.mouse.up()
        session.send("Animation.setPlaybackRate", {"playbackRate": 10})
        expect(page.locator(".grand")).to_have_text(f"Won {tally}")

    double_tap("Start a game", "0 of 1")
    double_tap("Won", "1 of 1")
    double_tap("Start a game", "1 of 2")
    double_tap("Remove", "1 of 1")
    assert methods.count("POST") == 4
    assert [match.came_out for match in PackMatch.objects.all()] == [True]


@pytest.mark.drill
def test_entries_are_paged_and_corrected_in_place_and_a_dropout_is_told(new_page):
    page = new_page((390, 844))
    page.goto("/real-pack/")
    button(page, "Start a game").click()
    button(page, "Lost").click()
    player = Player.objects.get()
    PackMatch.objects.bulk_create(PackMatch(player=player, came_out=True) for _ in range(10))
    page.reload()
    page.evaluate("window.stayed = true")
    page.get_by_role("link", name="Older").click()
    expect(page.get_by_role("listitem")).to_have_count(1)
    page.context.set_offline(True)
    button(page, "Change to won").click()
    expect(page.get_by_role("alert")).to_contain_text("may not be saved")
    page.context.set_offline(False)
    button(page, "Change to won").click()
    expect(page.locator(".grand")).to_have_text("Won 11 of 11")
    expect(page.get_by_role("listitem")).to_contain_text("Won Game 1 ")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert page.evaluate("window.stayed")


@pytest.mark.drill
def test_the_page_goes_on_after_a_sign_up_in_another_tab(new_page):
    page = new_page((390, 844))
    page.goto("/real-pack/")
    button(page, "Start a game").click()
    expect(page.locator(".grand")).to_have_text("Won 0 of 1")
    other = Table(page.context.new_page())
    other.page.goto("/accounts/signup/")
    other.sign_up("Robin")
    for name, tally in (("Won", ["Won 1 of 1"]), ("Remove", []), ("Undo", ["Won 1 of 1"])):
        button(page, name).click()
        expect(page.locator(".grand")).to_have_text(tally)
