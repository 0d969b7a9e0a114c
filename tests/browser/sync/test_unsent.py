"""Moves and games that the server does not have yet: what pages say, and that none is lost."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.offline.traveller import offline_logs
from tests.browser.table import Table
from tests.support.deals import CLEAR_PILES, EASY
from tests.support.visitor import Visitor

pytestmark = pytest.mark.drill

MOVES = "**/moves/"
OTHER_KEY = "another " * 8
MONTH_MS = 31 * 24 * 60 * 60 * 1000
*STOCK, LAST_CARD = EASY.split()[28:]
TO_THE_LAST_CARD = " ".join([CLEAR_PILES, *(f"draw {card}-F" for card in STOCK), "draw"])


def win_in_a_dropout(table, how="last card"):
    if how == "Finish":
        table.practise().skip_to(CLEAR_PILES).page.context.set_offline(True)
        table.button("Finish").click()
    else:
        table.practise().skip_to(TO_THE_LAST_CARD).page.context.set_offline(True)
        table.tap(LAST_CARD)
    return table


def close_and_reconnect(table):
    """Gives a new tab."""
    context = table.page.context
    # A closing page's last post can outlive the emulated dropout, which a real one would stop.
    table.until("Object.values(localStorage).some((each) => each.includes('\"won\":true'))")
    table.page.evaluate("() => { window.fetch = XMLHttpRequest.prototype.send = () => {}; }")
    table.page.goto("about:blank")
    table.page.close()
    context.set_offline(False)
    return context.new_page()


def test_a_win_that_waits_is_sent_from_the_players_page_which_then_shows_it(table):
    page = close_and_reconnect(win_in_a_dropout(table))
    page.context.route(MOVES, lambda route: route.abort())
    page.goto("/me/")
    expect(page.locator("#unsent-moves")).to_contain_text("the win is not saved yet")
    page.context.unroute_all()
    expect(page.locator("#recent tbody td").first).to_contain_text("Won")
    expect(page.locator("#unsent-moves")).to_be_hidden()


def test_a_page_with_a_form_sends_moves_and_keeps_what_was_typed(table):
    page = close_and_reconnect(win_in_a_dropout(table))
    page.context.route(MOVES, lambda route: route.abort())
    page.goto("/accounts/signup/")
    expect(page.locator("#unsent-moves")).to_be_visible()
    page.get_by_label("Name").fill("Robin")
    page.context.unroute_all()
    expect(page.locator("#unsent-moves")).to_have_text("Your last moves are now saved.")
    expect(page.get_by_label("Name")).to_have_value("Robin")
    assert Game.objects.get().is_won


@pytest.mark.parametrize("how", ["last card", "Finish"])
def test_a_win_in_a_dropout_is_called_a_win(table, how):
    page = win_in_a_dropout(table, how).page
    expect(page.locator("#toast")).to_contain_text(re.compile("You won!.*keeps your moves"))
    page.context.set_offline(False)
    table.expect_win()
    expect(page.locator("#toast")).to_be_hidden()


def test_after_a_reload_in_a_dropout_each_page_says_how_the_game_stands(traveller):
    table, page = traveller.stock_up().network(False).reload(), traveller.page
    expect(table.notice).to_contain_text("Your other game is waiting for you")
    win_in_a_dropout(table.network(True))
    page.reload()
    expect(page.locator("main")).to_contain_text("You won a game, but the win is not saved yet")
    expect(table.open().notice).to_contain_text("You won your other game")


def test_an_offline_table_has_the_accounts_tally_after_a_sign_in_elsewhere(traveller):
    Visitor().sign_up("Robin")
    table, page = traveller.sign_in("Robin"), traveller.page
    table.stock_up().open("/offline/").win().expect_tally("1 of 1")
    page.evaluate("localStorage.clear()")
    page.context.clear_cookies()
    table.stock_up().open("/offline/").play("AC-F")
    expect(page.locator("#tally")).to_have_text("0 of 1")
    table.another_tab().sign_in("Robin").stocked()
    expect(page.locator("#tally")).to_have_text("1 of 2")


def test_an_offline_table_follows_the_servers_count(traveller):
    table, page = traveller.stock_up().open("/offline/").throw_in(), traveller.page
    table.wait_for(offline_logs)
    expect(page.locator("#tally")).to_have_text("0 of 1")
    Game.objects.filter(kind="offline").delete()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#tally")).to_have_text("0 of 0")


def test_an_offline_game_outlasts_a_server_with_the_wrong_key(traveller, settings):
    table, page, sent = traveller.stock_up().go_offline().win(), traveller.page, []
    page.goto("about:blank")
    page.on("request", lambda request: "/offline/games/" in request.url and sent.append(request))
    key, settings.SECRET_KEY = settings.SECRET_KEY, OTHER_KEY
    for _ in range(2):
        table.network(True).page.goto("/me/")
        expect(page.locator("#offline")).to_contain_text("This device will send it again")
        table.stocked()
    assert len(sent) == 1
    settings.SECRET_KEY = key
    table.expect_tally("1 of 1")


def test_a_game_that_the_first_releases_gave_up_over_the_key_is_sent(traveller):
    table = traveller.stock_up().go_offline().win()
    table.page.goto("/board/")
    table.page.evaluate("""() => {
        for (const [name, text] of Object.entries(localStorage)) {
            const refusal = '"refused":"Its cards are not those that were dealt.","told":true';
            localStorage[name] = text.replace('"status":"won"', `"status":"won",${refusal}`);
        }
    }""")
    table.network(True).expect_tally("1 of 1")


def test_first_moves_outlast_a_server_with_the_wrong_key_for_over_a_month(table, settings):
    page = table.open().page
    key, settings.SECRET_KEY = settings.SECRET_KEY, OTHER_KEY
    with page.expect_navigation():
        table.tap("stock")
    expect(page.locator("#toast")).to_contain_text("keeps your last moves")
    page.clock.set_system_time((page.evaluate("Date.now()") + MONTH_MS) / 1000)
    page.goto("/me/", wait_until="networkidle")
    settings.SECRET_KEY = key
    page.reload()
    expect(page.locator("#recent")).to_contain_text("Continue")
    assert table.open().log == "draw"


def test_moves_wait_a_month_for_a_player_who_is_gone(table):
    page = table.open().page
    page.context.clear_cookies(name=re.compile("guest"))
    with page.expect_navigation():
        table.tap("stock")
    waits = "Object.keys(localStorage).some((name) => name.startsWith('waiting:'))"
    page.goto("/me/", wait_until="networkidle")
    assert page.evaluate(waits)
    page.clock.set_system_time((page.evaluate("Date.now()") + MONTH_MS) / 1000)
    page.reload()
    table.until(f"!{waits}")


def test_the_last_moves_leave_with_the_page_where_fetch_has_no_keepalive(table):
    table.page.add_init_script("""
        delete Request.prototype.keepalive;
        window.fetch = () => Promise.reject();
        XMLHttpRequest.prototype.send = () => {};
    """)
    key = table.practise().key
    table.tap("AC")
    table.page.goto("/health/")
    table.wait_for(Game.objects.filter(key=key, seq=1, paused=True).exists, 15)


def test_the_browser_is_asked_to_keep_its_storage_once_a_game_depends_on_it(traveller):
    page, asked = traveller.page, []
    page.expose_function("asked", lambda: asked.append(True))
    page.add_init_script("StorageManager.prototype.persist = async () => asked()")
    traveller.stock_up().go_offline()
    assert not asked
    traveller.play("draw draw").wait_for(lambda: asked, 15)
    assert len(asked) == 1


@pytest.mark.parametrize(
    ("agent", "vibrates"),
    [
        ("Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0", False),
        ("Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36", True),
    ],
    ids=["Firefox", "Chrome"],
)
def test_vibration_is_offered_only_where_it_works(new_page, agent, vibrates):
    table = Table(new_page((390, 844), has_touch=True, is_mobile=True, user_agent=agent)).open()
    table.button("Options").click()
    table.button("Looks").click()
    expect(table.page.get_by_label("Vibration")).to_be_visible(visible=vibrates)
