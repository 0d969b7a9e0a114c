"""The large and simple table, the ghost of a hint, and a newcomer's lesson."""

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from games.models import Tally
from tests.browser.screens import boxes
from tests.browser.table import Table
from tests.support.deals import CLEAR_PILES

pytestmark = pytest.mark.drill

SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *")]
    .filter((each) => each.checkVisibility() && !each.closest(".unseen"))
    .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


@pytest.mark.parametrize("size", [(1024, 768), (360, 640)])
def test_a_deal_is_won_by_touch_on_the_simple_table(new_page, easy_deals, size):
    table = Table(new_page(size, has_touch=True, is_mobile=True)).open("/simple/")
    page, tools = table.page, boxes(table, ".tools button")
    assert [each["text"] for each in tools][1:] == ["Hint", "Undo", ""]
    assert all(each["height"] >= 72 and each["width"] >= 88 for each in tools[:3])
    assert not boxes(table, "#score, #clock, #hint-price, .masthead")
    table.button("Hint").tap()
    expect(page.locator("#toast .named").first).to_be_visible()
    assert page.evaluate(SMALLEST_TEXT) >= 18
    for move in CLEAR_PILES.split():
        page.touchscreen.tap(*table.grip(move[:2]))
        table.saved()
        page.wait_for_timeout(360)  # Two quicker taps on one spot play one card.
    table.button("Finish").tap()
    table.expect_win()
    assert page.evaluate(SMALLEST_TEXT) >= 18
    assert not boxes(table, "#won .figures")
    assert (table.game.grade, Tally.objects.get().won) == ("easy", 1)


def test_one_switch_leads_in_and_the_fourth_button_leads_out(table):
    table.open().choose_game("Hard", draw=3)
    table.button("Options").click()
    with table.page.expect_navigation():
        table.page.get_by_label("Large and simple").click()
    table.still().button("More").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("Put this game on your home screen")
    manifest = table.page.locator("[rel=manifest]").get_attribute("href")
    assert table.page.request.get(manifest).json()["start_url"] == "/simple/?installed"
    with table.page.expect_response("**/settings/"):
        table.confirm("Leave the simple table")
    expect(table.button("Options")).to_be_visible()
    kept = Player.objects.get().preferences
    assert (kept.simple, kept.draw, kept.grade) == (False, 3, "hard")


def test_a_hints_ghost_slides_to_its_place_and_is_no_card(new_page):
    table = Table(new_page(reduced_motion="no-preference")).practise()
    table.button("Hint").click()
    ghost = table.page.locator(".ghost")
    start, *_, end = ghost.evaluate("ghost => ghost.getAnimations()[0].effect.getKeyframes()")
    marked = [table.page.locator(name).first for name in (".hinted", ".wanted")]
    places = [each.evaluate("each => each.style.translate") for each in marked]
    near = [[round(float(part[:-2])) for part in each.split()] for each in places]
    slid = [
        [round(float(part[:-2])) for part in each["translate"].split()] for each in (start, end)
    ]
    assert [pytest.approx(each, abs=1) for each in near] == slid
    assert table.page.locator("[data-card]").count() == 7
    table.button("Pause").click()
    expect(ghost).to_have_count(0)
    table.button("Continue").click()
    expect(ghost).to_have_count(1)
    table.play("draw")
    expect(ghost).to_have_count(0)


def test_the_lesson_is_offered_once_and_goes_with_the_first_move(table):
    table.open().expect_toast("New to solitaire?")
    table.play("draw")
    expect(table.page.locator("#toast")).to_be_hidden()
    table.page.context.clear_cookies()
    expect(table.open().page.locator("#toast")).to_be_hidden()


def test_the_lesson_leads_by_taps_and_brings_back_a_player_who_strays(table):
    table.open()
    with table.page.expect_navigation():
        table.button("Show me how").click()
    notice = table.still().page.locator("#toast")
    table.play("draw").expect_toast("The lesson has a different move here.")
    notice.get_by_role("button", name="Undo").click()
    for target in ("AC", "6C", "8D", "2H", "stock", "TD"):
        expect(table.page.locator(".ghost")).to_have_count(1)
        table.saved().page.wait_for_timeout(360)
        table.tap(target)
    expect(notice).to_contain_text("Well done!")
    assert table.saved().log == "draw undo AC-F 6C-2 8D-4 2H-6 draw TD-5"
    with table.page.expect_navigation():
        table.button("Start a game").click()
    expect(table.still().page.locator("main")).to_have_attribute("data-kind", "winnable")
    assert not Tally.objects.exists()


def test_the_lesson_takes_any_foundation_and_goes_on_after_a_reload(table):
    table.open("/how-to-play/lesson/").play("AC-F3 6C-2").reload()
    expect(table.page.locator("#toast")).to_contain_text("You can also drag")
    table.play("draw draw").reload().expect_toast(
        "The lesson starts at the first move of this deal."
    )
    assert table.log == "AC-F3 6C-2 draw draw"
