"""Pause, by hand and whenever the cards are out of sight."""

from datetime import UTC, datetime, timedelta

import pytest
from django.db import transaction
from django.utils import timezone
from playwright.sync_api import expect

from games.engine.actions import read_logged
from games.features.play import store
from games.features.play.log import Log
from games.models import Game
from tests.browser.table import Table
from tests.support.deals import CLEAR_PILES

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def wait(table, time_machine):
    """Seconds pass for the browser and the server together, and at no other time."""
    now = datetime(2099, 5, 1, 10, tzinfo=UTC)

    def pass_by(seconds):
        nonlocal now
        now += timedelta(seconds=seconds)
        time_machine.move_to(now, tick=False)
        table.page.clock.set_fixed_time(now)

    pass_by(0)
    return pass_by


def until_paused(table, game, paused=True):
    table.wait_for(Game.objects.filter(pk=game.pk, paused=paused).exists)


def clock(table):
    return expect(table.page.locator("#clock"))


def test_a_paused_game_gains_no_time_and_shows_no_card_even_after_a_reload(table, wait):
    page = table.practise().play("AC-F").page
    position = table.layout()
    wait(100)
    table.button("Pause").click()
    until_paused(table, table.game)
    wait(5000)
    for _ in range(2):
        clock(table).to_have_text("1:40")
        expect(page.locator("[data-card], .card use, .card:visible")).to_have_count(0)
        assert "of clubs" not in page.locator("main").inner_html()
        for key in "dus":
            page.keyboard.press(key)
        table.reload()
    page.keyboard.press("p")
    assert table.layout() == position
    until_paused(table, table.game, paused=False)
    wait(5)
    assert (table.play("draw").log, table.game.seconds) == ("AC-F1 draw", 105)


def test_the_clock_waits_while_the_page_is_hidden_or_another_game_is_on_the_table(table, wait):
    page, game = table.practise().play("draw").page, table.game
    wait(20)
    page.evaluate(HIDE, True)
    until_paused(table, game)
    wait(600)
    page.evaluate(HIDE, False)
    until_paused(table, game, paused=False)
    wait(30)
    table.practise(draw=3)
    until_paused(table, game)
    wait(3_000_000)
    table.practise()
    clock(table).to_have_text("0:50")
    wait(10)
    assert table.play("draw").game.seconds == 60


def test_moves_and_pauses_in_a_dropout_keep_their_real_time(table, wait):
    page = table.practise().page
    page.context.set_offline(True)
    for key, seconds in (("d", 30), ("u", 10), ("p", 900), ("p", 5), ("y", 300)):
        page.keyboard.press(key)
        wait(seconds)
    page.context.set_offline(False)
    assert (table.saved().log, table.game.seconds) == ("draw undo redo", 45)


@pytest.mark.drill
def test_a_pause_that_is_refused_with_its_moves_is_sent_again_and_the_loss_is_said(table, wait):
    page = table.practise().play("draw").page
    page.context.set_offline(True)
    for key in "dp":
        page.keyboard.press(key)
    with transaction.atomic():
        log = Log(table.game)
        log.add(read_logged("AC-F"), timezone.now())
        store.save(log.game, log.added)
    page.context.set_offline(False)
    expect(page.get_by_text("Your last moves here were not saved").first).to_be_visible()
    until_paused(table, table.game)


@pytest.mark.drill
def test_the_clock_stops_at_a_finish_that_waits_for_the_connection(table, wait):
    page = table.practise().play("draw").skip_to(CLEAR_PILES).page
    page.context.set_offline(True)
    wait(50)
    table.button("Finish").click()
    wait(30)
    page.clock.run_for(600)
    assert page.locator("#clock").inner_text() == "0:50"


@pytest.mark.drill
def test_a_crash_stops_the_clock_where_it_was(table, wait):
    page, game = table.practise().play("draw").page, table.game
    wait(40)
    now = page.evaluate("Date.now()")
    table.until(f"Object.values(localStorage).join().includes('{now}')")
    again, url = Table(page.context.new_page()), page.url
    # As in a crash, nothing more is stored or sent.
    page.evaluate("() => { Storage.prototype.setItem = Storage.prototype.removeItem = null; }")
    page.evaluate("() => { window.fetch = XMLHttpRequest.prototype.send = () => {}; }")
    page.close()
    table.page = again.page
    wait(3600)
    clock(again.open(url)).to_have_text("0:40")
    assert again.play("draw").game.seconds == 40
    assert again.game == game


@pytest.mark.drill
def test_pause_covers_every_tab_and_a_hidden_tab_stops_no_other(table, wait):
    game = table.practise().play("draw").game
    other = Table(table.page.context.new_page()).practise()
    table.button("Pause").click()
    expect(other.page.locator("[data-card]")).to_have_count(0)
    other.button("Continue").press("Enter")
    expect(table.card("AC")).to_be_visible()
    until_paused(table, game, paused=False)
    table.page.evaluate(HIDE, True)
    # The tabs must have had their say, since a post that is on its way would seem 25 s late.
    for _ in range(3):
        other.page.clock.run_for(1000)
        other.until("!Object.keys(localStorage).some((name) => name.startsWith('waiting:'))")
    wait(25)
    assert other.play("draw").game.seconds == 25
    expect(other.page.locator("#toast")).to_be_hidden()
