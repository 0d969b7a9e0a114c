"""From a first win to a challenge, a month's trophy, and the boards."""

import re
from datetime import date, timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from accounts.models import Player, User
from games.engine.notation import write_moves
from games.models import CleanTally, Game
from games.solver.tips import win_by_tips
from games.templatetags.durations import clock
from tests.browser.axe import check
from tests.support.deals import CLEAR_PILES, EASY_WIN, easy_deal
from tests.support.visitor import Visitor, store_daily

pytestmark = pytest.mark.drill


def win_in(table, seconds):
    """The last move is made on the page, after the others have taken this long."""
    table.play("draw")
    *most, last = write_moves(win_by_tips(table.game.state.position)).split()
    table.skip_to(" ".join(most))
    Game.objects.filter(key=table.key).update(elapsed_ms=1000 * seconds)
    table.play(last).expect_win()
    return table.page.get_by_role("dialog")


def test_a_first_easy_win_becomes_a_challenge_on_another_device(table, phone):
    found = []
    page = table.open().page
    expect(table.button("Easy")).to_be_visible()
    dealt = table.layout()
    panel = win_in(table, 300)
    time = clock(table.game.seconds)
    expect(panel.get_by_role("listitem")).to_contain_text("Clean win")
    check(page, found)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.confirm("Challenge a friend")
    expect(table.button("Copied")).to_be_visible()
    words, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert words.startswith(f"I won this solitaire deal. Can you beat {time}")
    panel.get_by_role("link", name="Sign up").click()
    table.sign_up("Robin")

    phone.page.goto(link[:-9])
    expect(phone.page.get_by_role("heading")).to_have_text("That link is damaged")
    assert phone.open(link).layout() == dealt
    expect(phone.page.locator("#toast")).to_contain_text(
        f"Robin won these cards. Can you beat {time}"
    )
    check(phone.page, found)
    panel = win_in(phone, 100)
    expect(panel.get_by_role("columnheader")).to_have_text(["You", "Robin"])
    times = panel.get_by_role("row", name="Time").get_by_role("cell")
    expect(times).to_have_text([clock(phone.game.seconds), time])
    check(phone.page, found)
    assert found == []


def test_a_third_win_invites_the_player_up(phone, monkeypatch):
    found = []
    with monkeypatch.context() as patched:
        patched.setattr("games.features.play.offers._shuffle", lambda *_: easy_deal())
        for seconds in (300, 250):
            game = phone.open().skip_to("AC-F").key
            phone.skip_to(EASY_WIN.removeprefix("AC-F "))
            Game.objects.filter(key=game).update(elapsed_ms=1000 * seconds)
        expect(win_in(phone.open(), 100)).to_contain_text("Your best time in Easy")
    check(phone.page, found)
    phone.confirm("Try Medium")
    expect(phone.button("Medium")).to_be_visible()
    phone.still().choose_game("Expert")
    expect(phone.button("Expert")).to_be_visible()
    assert found == []


def test_the_tenth_crown_puts_a_trophy_on_the_shelf(phone, time_machine):
    found = []
    time_machine.move_to("2099-05-20 10:00Z")
    days = [date(2099, 5, 20) - timedelta(back) for back in range(30, -1, -1)]
    for day in days:
        store_daily(day)
    page, earlier = phone.open().page, Visitor()
    expect(page.get_by_role("link", name="Daily")).to_have_class("waits")
    earlier.client.cookies.load({each["name"]: each["value"] for each in page.context.cookies()})
    for day in days[:11] + days[-10:-1]:
        earlier.open(f"/daily/{day}/").play(EASY_WIN)
    for seconds in (30, 120):
        other = Visitor().open("/daily/").play(CLEAR_PILES)
        time_machine.shift(timedelta(seconds=seconds))
        other.play("finish")
    panel = win_in(phone.open("/daily/"), 35)
    expect(panel).to_contain_text("New trophy: Bronze")
    expect(panel).to_contain_text("faster than 1 of the 2 other winners")
    check(page, found)
    panel.get_by_role("link", name="Calendar").click()
    expect(page.locator(".shelf li")).to_have_text(["May 2099 Bronze", "Apr 2099 Bronze"])
    expect(page.get_by_role("link", name="Daily", exact=True)).not_to_have_class("waits")
    check(page, found)

    page.evaluate("window.stayed = true")
    page.get_by_role("link", name="April 2099").click()
    expect(page).to_have_url(re.compile("/daily/calendar/2099-04/$"))
    page.get_by_role("link", name="21 April").press("ArrowRight")
    expect(page.get_by_role("link", name="22 April")).to_be_focused()
    assert page.evaluate("window.stayed")
    assert found == []


def test_boards_change_in_place_and_keep_an_address(table):
    found = []
    for number in range(25):
        player = Player.objects.create(user=User.objects.create(username=f"Rival {number}"))
        CleanTally.objects.create(player=player, month=0, draw=3, grade="hard", won=40, dealt=50)
    CleanTally.objects.update(won=F("won") - F("id") % 25, rank=1 - F("id") % 25 / 25.0)
    page = table.page
    page.goto("/board/")
    check(page, found)
    page.evaluate("window.stayed = true")
    for name in ("Clean wins", "Draw 3", "All time", "Hard"):
        link = page.get_by_role("link", name=name)
        link.press("Enter")
        expect(link).to_have_attribute("aria-current", re.compile("."))
        expect(link).to_be_focused()
        page.wait_for_selector(".htmx-settling", state="detached")
    check(page, found)
    page.get_by_role("link", name="Next").click()
    rows = page.locator("#page tbody tr")
    expect(rows).to_have_count(5)
    assert page.evaluate("window.stayed")
    assert "/board/clean/?draw=3&grade=hard&month=all&page=2" in page.url
    page.go_back()
    expect(rows).to_have_count(20)
    assert found == []
