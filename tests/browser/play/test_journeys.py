"""Whole stories, as a player lives them."""

import json
import re
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from games.engine.notation import read_deal
from games.models import Tally
from tests.browser.table import Table
from tests.support.deals import CLEAR_PILES, LOST, reference
from tests.support.visitor import attributes, store_daily, winning_words

pytestmark = pytest.mark.drill


def win_from_here(table, by_hand=8):
    """Skips ahead, and plays the last moves on the page."""
    words = winning_words(table.game).split()
    table.skip_to(" ".join(words[:-by_hand])).play(" ".join(words[-by_hand:]))
    table.expect_win()


def test_a_guest_plays_signs_up_wins_and_keeps_score(table):
    page = table.open().play("draw").page
    table.play(" ".join(winning_words(table.game).split()[:30]))
    assert "-" in table.log
    position = table.layout()
    assert table.reload().layout() == position

    page.get_by_role("link", name="Sign up to keep score").click()
    table.sign_up("Robin")
    assert table.still().layout() == position
    win_from_here(table, by_hand=25)
    expect(page.get_by_role("dialog")).to_contain_text("1 of 1")

    won = table.key
    with page.expect_navigation():
        table.confirm("New deal")
    assert table.still().key != won
    table.throw_in()
    expect(page.locator("#tally")).to_have_text("1 of 2")
    page.get_by_role("link", name="Board").click()
    expect(page.get_by_role("row", name="Robin")).to_contain_text("1 of 2")


def test_two_dailies_as_a_guest_then_an_account_then_a_missed_day(table, time_machine):
    page = table.page
    for day in (1, 2):
        # In the future, or the browser would drop the cookies as expired.
        time_machine.move_to(f"2099-05-0{day} 10:00Z")
        store_daily(date(2099, 5, day))
        table.open("/daily/").play(CLEAR_PILES).button("Finish").click()
        table.expect_win()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.confirm("Share")
    expect(table.button("Copied")).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r".*2 May 2099 \(Easy\)\n.*No hints\n.*2 days in a row\n.*-05-02/", shared)

    page.get_by_role("dialog").get_by_role("link", name="Sign up").click()
    table.sign_up("Robin")
    table.expect_win()
    page.get_by_role("dialog").get_by_role("link", name="Calendar").click()
    expect(page.get_by_role("link", name="Won on time")).to_have_count(2)
    expect(page.locator("#current-streak")).to_have_text("2")
    page.get_by_role("link", name="2 May").focus()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("link", name="1 May")).to_be_focused()
    page.goto("/board/")
    expect(page.locator("#page").get_by_role("row", name="Robin")).to_contain_text("2 of 2")
    page.get_by_role("link", name="Streaks").click()
    expect(page.locator("#streaks").get_by_role("row", name="Robin")).to_contain_text("2")

    time_machine.move_to("2099-05-04 10:00Z")
    page.goto("/daily/calendar/")
    expect(page.locator("#current-streak")).to_have_text("0")
    expect(page.locator("#best-streak")).to_have_text("2")


def test_a_first_visit_gets_the_date_of_the_browsers_zone(new_page):
    zone = "Pacific/Kiritimati" if datetime.now(UTC).hour >= 11 else "Etc/GMT+12"
    today = datetime.now(ZoneInfo(zone)).date()
    page = new_page(timezone_id=zone)
    page.goto("/daily/calendar/")
    expect(page.locator("[aria-current=date]")).to_have_attribute("href", f"/daily/{today}/")


def test_at_midnight_an_unplayed_daily_moves_on_and_a_begun_one_stays(table, time_machine):
    time_machine.move_to("2099-05-01 23:00Z")
    for day in (1, 2, 3):
        store_daily(date(2099, 5, day))
    page = table.page
    page.clock.install()
    table.open("/daily/")
    time_machine.move_to("2099-05-02 00:01Z")
    page.clock.fast_forward("01:01:00")
    expect(page).to_have_title(re.compile("2 May"))
    table.still().play("draw")
    page.clock.fast_forward("24:00:00")
    expect(page.locator("#toast")).to_contain_text("A new daily deal is ready")
    assert page.url.endswith("/daily/2099-05-02/")


def test_at_midnight_a_chosen_date_stays_and_a_won_daily_offers_the_next(table, at):
    at("2099-05-01 23:00Z")
    page = table.page
    page.clock.install()
    table.open("/daily/2099-04-30/")
    at("2099-05-02 00:01Z")
    page.clock.fast_forward("01:01:00")
    expect(page.locator("#toast")).to_contain_text("A new daily deal is ready")
    assert page.url.endswith("/daily/2099-04-30/")

    table.open("/daily/").skip_to(f"{CLEAR_PILES} finish").expect_win()
    at("2099-05-03 00:02Z")
    page.clock.fast_forward("24:01:00")
    page.get_by_role("dialog").get_by_role("link", name="Today").click()
    expect(page).to_have_title(re.compile("3 May"))


def test_lose_review_retry_and_win_leaves_the_tally_alone(table, monkeypatch):
    monkeypatch.setattr("games.features.play.offers._shuffle", lambda *_: read_deal(LOST.deal))
    page = table.page
    table.open().choose_game("Random").play(LOST.moves)
    expect(page.locator("#stuck")).to_be_visible()
    table.button("Review").click()
    table.confirm("End and review")
    expect(page.locator("#verdict")).to_contain_text(re.compile(f"[Mm]ove {LOST.answer}"))
    page.get_by_role("slider").fill(str(int(LOST.answer) - 1))
    expect(page.locator(".arrows .made")).to_have_count(1)
    table.button("Next move").click()
    expect(page.locator("#where")).to_contain_text(f"Move {LOST.answer} of")
    table.button("Previous move").click()

    position, review = table.layout(), page.url
    with page.expect_navigation():
        table.button("Try again from here").click()
    assert table.still().layout() == position
    win_from_here(table)
    assert [str(tally) for tally in Tally.objects.all()] == ["0 of 1"]

    page.goto(review)
    page.get_by_role("link", name="Show me a win").click()
    expect(page.locator("#where")).to_contain_text(re.compile(r"Move \d+ of"))
    page.get_by_role("slider").press("End")
    expect(page.locator('.card[data-at^="F"]')).to_have_count(52)


def test_a_hint_marks_its_move_and_a_lost_deal_offers_the_way_back(table):
    page = table.practise(LOST.deal).skip_to(LOST.moves).page
    table.button("Hint").click()
    # Not the stuck notice's button, which the hint's takes the place of.
    page.locator("#toast").get_by_role("button", name="Go back").click()
    assert table.saved().game.moves == int(LOST.answer) - 1
    table.practise().play("draw").button("Hint").click()
    expect(page.locator(".hinted")).to_have_count(1)
    expect(page.locator(".wanted")).to_have_count(1)
    expect(page.locator("#toast")).to_be_visible()
    for _ in range(2):
        expect(table.play("draw").button("Hint")).to_have_accessible_name("Hint")
        table.button("Hint").click()
        expect(page.locator(".hinted")).not_to_have_count(0)
    expect(page.locator("#toast")).to_contain_text("each costs 25 points")
    price = min(25, table.play("draw").game.score)
    name = f"Hint \u2212{price} points" if price else "Hint"
    expect(table.button("Hint")).to_have_accessible_name(name)


def test_options_switch_the_game_and_the_first_one_waits(table):
    page = table.open().play("draw").page
    position = table.layout()
    for draw, showing in ((3, 7), (1, 8)):
        table.choose_game(draw=draw)
        expect(page.locator("[data-card]")).to_have_count(showing)
    assert table.still().layout() == position


def test_back_keeps_the_table_and_its_undo_history(table):
    dealt = table.open().layout()
    position = table.play("draw draw").layout()
    table.page.get_by_role("link", name="Board").click()
    table.page.wait_for_url("**/board/")
    table.page.go_back()
    assert table.still().layout() == position
    table.button("Restart").click()
    assert table.saved().layout() == dealt


def test_taps_undo_and_reload_during_finish_give_one_win(new_page, time_machine):
    time_machine.move_to("2099-05-01 10:00Z")
    store_daily(date(2099, 5, 1))
    table = Table(new_page(reduced_motion="no-preference")).open("/daily/").skip_to(CLEAR_PILES)
    table.button("Finish").click()
    table.tap("stock")
    table.page.keyboard.press("u")
    table.reload().expect_win()
    assert table.log == f"{CLEAR_PILES} finish"
    assert str(Tally.objects.get()) == "1 of 1"


def test_a_hint_stays_with_the_player_along_its_idea(table):
    page = table.practise(reference("won-games")[0].deal).skip_to("draw " * 24).page
    steps = []
    while len(steps) < 3:
        table.play(" ".join(move for move, _ in steps))
        with page.expect_response("**/hint/") as reply:
            table.button("Hint").click()
        steps = json.loads(attributes(reply.value.text(), "table")["hint-steps"])
        expect(page.locator(".hinted")).not_to_have_count(0)
    for move, reason in steps:
        table.expect_toast(reason)
        table.play(move)
    expect(page.locator("#toast")).to_be_hidden()
