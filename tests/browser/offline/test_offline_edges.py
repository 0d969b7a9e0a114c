"""Coming back from offline play, late or to a game that is not the usual one."""

import pytest
from playwright.sync_api import expect

from tests.support.visitor import Visitor

pytestmark = pytest.mark.drill
MONTH_MS = 31 * 24 * 60 * 60 * 1000


def test_the_way_back_leads_to_the_game_that_was_held_up(traveller):
    table, page = traveller.stock_up().practise().play("draw"), traveller.page
    key = table.key
    table.network(False).tap("stock")
    with page.expect_navigation():
        table.button("Play an offline deal").click()
    table.still().button("Hint").click()
    expect(table.notice).to_contain_text("may not lead to a win")
    with page.expect_response("**/moves/"):
        table.network(True)
    table.play("draw")
    with page.expect_navigation():
        table.button("Back to your game").click()
    assert table.still().key == key


def test_games_wait_a_month_from_when_their_player_is_found_gone(traveller):
    Visitor().sign_up("Robin")
    table, page = traveller.sign_in("Robin").stock_up().go_offline().throw_in(), traveller.page

    def visit_a_month_later():
        page.clock.set_system_time((page.evaluate("Date.now()") + MONTH_MS) / 1000)
        with page.expect_response("**/offline/standing/*"):
            table.network(True).open("/")
        page.evaluate("navigator.locks.request('offline', () => {})")
        return [each for each in table.records.values() if each["status"] == "left"]

    page.context.clear_cookies()
    assert len(visit_a_month_later()) == 1
    assert visit_a_month_later() == []


def test_a_guest_whose_cookie_is_gone_is_not_told_to_sign_in(traveller):
    table = traveller.stock_up().go_offline().win()
    table.page.context.clear_cookies()
    table.network(True)
    expect(table.page.locator("#won-fate")).to_contain_text("cookies were cleared")


def test_blocked_storage_is_said_once_and_not_at_every_deal(traveller):
    table, page = traveller, traveller.page
    page.clock.install()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })"
    )
    expect(table.open().play("draw").notice).to_contain_text("Offline deals cannot be kept")
    with page.expect_response("**/built/offline.js"):
        table.reload()
    table.until("navigator.serviceWorker.controller")
    page.clock.run_for(500)
    expect(table.notice).to_be_hidden()
    table.network(False).page.goto("/")
    expect(page.locator("#no-deals")).to_contain_text("storage is full or blocked")


def test_an_open_offline_table_follows_its_guest_into_an_account(traveller):
    # With a player of its own, the account has another tag than the guest.
    Visitor().sign_up("Robin").open().play("draw")
    table = traveller.stock_up().open("/offline/").play("AC-F")
    table.another_tab().sign_in("Robin").stocked()
    table.page.bring_to_front()
    expect(table.page.locator("#settings-post")).not_to_have_attribute("data-account", "")
    table.expect_at("AC", "F1")
    table.still().throw_in().expect_tally("0 of 1")
