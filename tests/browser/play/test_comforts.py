"""Redo, the counters, automatic moves, notices and the win."""

import json
from itertools import islice

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from games.engine.cards import PACK
from games.engine.notation import write_cards
from tests.browser.screens import at_every_size, boxes, overlap
from tests.browser.table import Table
from tests.support.deals import CLEAR_PILES, LOST, deal_of
from tests.support.visitor import attributes

pytestmark = pytest.mark.drill

NO_LONG_TIMERS = "(set => { setTimeout = (f, ms) => set(f, ms >= 3000 ? 9e5 : ms); })(setTimeout)"
AUTO_HOME = "Move cards to the foundations"


def counters(table):
    texts = table.page.locator("#score, #moves").all_inner_texts()
    return [int(each) for each in (*texts, table.page.locator(".count").get_attribute("data-left"))]


def expect_home(table, count):
    expect(table.page.locator('.card[data-at^="F"]')).to_have_count(count, timeout=60_000)


def test_redo_and_the_counters_outlast_a_reload_a_restart_and_a_dropout(table):
    page = table.practise().skip_to("AC-F AD-F draw undo undo").page
    assert counters(table) == [10, 1, 24]
    page.context.set_offline(True)
    table.button("Redo").click()
    page.keyboard.press("y")
    assert counters(table) == [25, 3, 23]
    expect(table.button("Redo")).to_be_disabled()
    page.keyboard.press("r")
    assert counters(table) == [0, 0, 24]
    page.context.set_offline(False)
    table.saved().reload().button("Undo").click()
    assert counters(table) == [25, 3, 23]
    assert table.saved().log.endswith("redo redo restart undo")
    assert table.layout() == table.reload().layout()


def test_one_key_or_a_right_click_sends_the_safe_cards_home_as_one_move(table):
    page = table.practise().skip_to(" ".join(CLEAR_PILES.split()[:22])).page
    position = table.layout()
    page.context.set_offline(True)
    page.keyboard.press("s")
    expect_home(table, 23)
    expect(page.locator("#unsaved")).to_be_visible()
    page.context.set_offline(False)
    expect_home(table, 28)
    table.saved().reload().button("Undo").click()
    assert table.saved().layout() == position
    page.mouse.click(5, 300, button="right")
    expect_home(table, 28)


def test_automatic_moves_are_offered_once_and_then_play_the_deal_out(table):
    page = table.practise().play(" ".join(CLEAR_PILES.split()[:6])).page
    assert table.game.moves == 6
    table.button("Yes, please").click()
    expect_home(table, 52)
    table.expect_win()
    assert table.log.endswith("-F finish")
    table.practise(draw=3).set_option(AUTO_HOME, on=False)
    table.play(" ".join(CLEAR_PILES.split()[:7]))
    expect(page.locator("#toast")).to_be_hidden()


def test_automatic_moves_leave_an_undo_and_a_hints_idea_alone(table):
    table.page.clock.install()
    page = table.practise().skip_to("draw draw").page
    table.set_option(AUTO_HOME)
    page.keyboard.press("u")
    table.saved()
    page.clock.run_for(500)
    expect(table.button("Redo")).to_be_enabled()
    table.practise(draw=3)
    with page.expect_response("**/hint/") as reply:
        page.keyboard.press("h")
    steps = json.loads(attributes(reply.value.text(), "table")["hint-steps"])
    assert len(steps) > 1
    expect(page.locator(".hinted")).to_have_count(1)
    table.play(steps[0][0])
    page.clock.run_for(500)
    assert table.game.moves == 1
    table.expect_toast(steps[1][1])


@pytest.mark.parametrize("between", ["undo", "reload"])
def test_a_card_that_was_brought_back_stays_until_all_are_sent_home(table, between):
    table.page.clock.install()
    homeward = " ".join(f"draw {card}-F" for card in write_cards(PACK[28:50]).split())
    page = table.practise().skip_to(f"{CLEAR_PILES} {homeward}").page
    table.set_option(AUTO_HOME)
    table.play("KC-1")
    if between == "undo":
        table.play("draw")
        expect_home(table, 50)
        table.button("Undo").click()
    else:
        table.reload()
    table.play("draw").expect_at("KH", "F3")
    page.clock.run_for(500)
    table.expect_at("KC", "1")
    page.keyboard.press("s")
    expect(table.card("KC")).not_to_have_attribute("data-at", "1")


def test_no_card_goes_home_by_itself_from_under_a_finger(table):
    table.page.clock.install()
    page = table.practise().page
    table.set_option(AUTO_HOME)
    page.context.set_offline(True)
    page.mouse.move(*table.grip("AS"))
    page.mouse.down()
    page.keyboard.press("d")
    page.clock.run_for(600)
    expect_home(table, 0)
    page.mouse.up()
    expect_home(table, 3)


def test_the_way_back_is_asked_for_again_after_a_failure_but_not_for_every_undo(table):
    page = table.practise(LOST.deal).page
    page.route("**/hint/", lambda route: route.fulfill(status=503), times=1)
    expect(table.skip_to(LOST.moves + " draw" * 3).button("Go back")).to_be_visible(timeout=60_000)
    for _ in range(3):
        page.keyboard.press("u")
        assert table.button("Go back").is_visible()
    table.saved().button("Go back").click()
    assert (table.saved().game.moves, table.log.count("verdict")) == (int(LOST.answer) - 1, 1)


def test_a_stuck_player_is_led_back_for_free_by_a_notice_that_covers_no_card(table):
    page = table.practise(LOST.deal).skip_to(LOST.moves).page
    expect(table.button("Go back")).to_be_visible()
    for size in at_every_size(table):
        (notice,) = boxes(table, ".toast")
        assert not any(overlap(notice, card) for card in boxes(table, ".card, .slot")), size
    table.play("draw").button("Go back").press("Enter")
    expect(page.locator("#toast")).to_contain_text("You moved the Q♦\ufe0e onto the K♣\ufe0e")
    expect(table.card("QD")).to_contain_class("doubted")
    game = table.saved().game
    assert (game.moves, game.hints, table.log.count("verdict")) == (int(LOST.answer) - 1, 0, 1)
    page.keyboard.press("Escape")
    expect(page.locator("#toast")).to_be_hidden()


def test_a_stuck_player_is_told_if_the_deal_could_never_be_won(table):
    # Kings and twos show, and the stock holds the fours to nines.
    tops, stock = (*PACK[48:], *PACK[4:7]), PACK[12:36]
    rest = iter(card for card in PACK if card not in tops + stock)
    piles = [[*islice(rest, size), top] for size, top in enumerate(tops)]
    page = table.practise(write_cards(deal_of(piles, stock))).skip_to("draw " * 24).page
    expect(page.locator("#stuck")).to_contain_text("This deal is impossible")
    table.button("Close this message").click()
    table.play("draw")
    expect(page.locator("#stuck")).to_be_hidden()


def test_the_shows_vary_and_a_tap_or_a_key_skips_them(new_page):
    table = Table(new_page((390, 844), has_touch=True, is_mobile=True))
    page, felt = table.page, table.page.locator("#felt")
    page.add_init_script("window.buzzes = []; navigator.vibrate = (each) => buzzes.push(each)")
    for show, skip in (
        ("cascade", lambda: page.touchscreen.tap(100, 200)),
        ("fireworks", lambda: page.keyboard.press("Escape")),
    ):
        table.practise().skip_to(CLEAR_PILES)
        page.emulate_media(reduced_motion="no-preference")
        # The dialog must come because of the skip, and not with time.
        page.evaluate(NO_LONG_TIMERS)
        table.button("Finish").click()
        expect(felt).to_have_attribute("data-show", show)
        skip()
        table.expect_win()
        expect(felt).to_have_attribute("data-show", "still")
        assert page.evaluate("buzzes.length") == 2
        page.emulate_media(reduced_motion="reduce")
    table.practise().skip_to(CLEAR_PILES).button("Finish").click()
    table.expect_win()
    expect(felt).to_have_attribute("data-show", "still")


def test_large_faces_and_full_screen_are_offered_on_a_laptop(table):
    table.practise()
    table.set_option("Big numbers")
    assert boxes(table, '[data-card="AC"]')[0]["face"] == "AC-compact"
    table.button("Options").press("Enter")
    table.button("Full screen").press("Enter")
    table.until("document.getElementById('fullscreen').textContent == 'Leave full screen'")
    table.reload().tap("AC")
    table.until("document.fullscreenElement")


def test_the_bottom_stock_is_offered_to_a_phone_that_draws_a_lot(phone):
    phone.practise()
    for _ in range(31):
        phone.page.keyboard.press("d")
    phone.button("Yes, please").click()
    assert phone.place("stock").bounding_box()["y"] > 844 * 0.75


def test_new_deal_does_not_wait_for_a_slow_hint(table):
    game = table.practise().play("draw").game
    table.page.route("**/hint/", lambda route: None)
    with table.page.expect_request("**/hint/"):
        table.button("Hint").click()
    table.throw_in()
    game.refresh_from_db()
    assert (game.status, game.hints) == ("left", 0)


def test_a_player_who_was_signed_out_elsewhere_is_told(table):
    table.page.goto("/accounts/signup/")
    table.sign_up("Robin")
    table.open("/?kind=random").play("draw")
    Session.objects.all().delete()
    with table.page.expect_navigation():
        table.tap("stock")
    expect(table.still().page.locator("#toast")).to_contain_text("no longer signed in here")


def test_a_daily_begun_in_a_dropout_before_midnight_is_not_called_late(table, at):
    at("2099-05-01 23:59Z")
    page = table.open("/daily/").page
    page.evaluate("() => { window.fetch = XMLHttpRequest.prototype.send = () => {}; }")
    table.tap("stock")
    at("2099-05-02 00:05Z")
    table.open("/daily/2099-05-01/").saved()
    assert "This day is over" not in page.locator("#toast").text_content()
    expect(table.open("/daily/2099-04-30/").page.locator("#toast")).to_contain_text(
        "This day is over"
    )
