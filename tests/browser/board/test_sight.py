"""Large cards, large text, zoom and forced colours."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.screens import boxes
from tests.browser.table import Table
from tools.harness import chromium

pytestmark = pytest.mark.drill

TEXT_BOXES = """(buttons) => buttons.map((button) => {
    const range = document.createRange();
    const parts = (button.querySelector(".detailed") ?? button).childNodes;
    range.selectNode([...parts].find((node) => node.nodeType === Node.TEXT_NODE));
    return range.getBoundingClientRect().toJSON();
})"""


def places(table):
    return [(box["x"], box["y"], box["width"]) for box in boxes(table, ".slot")]


def test_large_faces_and_a_hint_move_nothing_on_a_tablet(new_page):
    table = Table(new_page((1024, 768), has_touch=True, is_mobile=True)).open()
    before = places(table)
    table.set_option("Big numbers")
    table.button("Hint").click()
    expect(table.page.locator(".hinted")).not_to_have_count(0)
    assert places(table) == before
    labels = table.page.locator(".tools button:visible").evaluate_all(TEXT_BOXES)
    assert min(right["left"] - left["right"] for left, right in pairwise(labels)) >= 12


@pytest.fixture
def large_text(playwright):
    """A browser whose default font is 24 px."""
    args = [*chromium.ARGS, "--blink-settings=defaultFontSize=24"]
    with chromium.launch(playwright, args) as launched:
        yield launched


@pytest.mark.parametrize("url", ["/", "/daily/"])
def test_with_a_large_default_font_no_control_is_cut_off(large_text, new_page, url):
    table = Table(new_page((1366, 650), browser=large_text)).open(url)
    labels = table.page.locator(".tools button:visible").evaluate_all(TEXT_BOXES)
    for box in labels + boxes(table, ".status :is(button, dd), .tools button"):
        assert 0 <= box["left"] <= box["right"] <= 1366
        assert 0 <= box["top"] <= box["bottom"] <= 650


def test_a_pinch_on_the_table_zooms_and_moves_no_card(phone):
    x, y = phone.practise().grip("4")
    session = phone.page.context.new_cdp_session(phone.page)
    for kind, apart in [("touchStart", 30), *(("touchMove", each) for each in range(40, 130, 10))]:
        fingers = [{"x": x + side * apart, "y": y + 20, "id": side + 1} for side in (-1, 1)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.until("visualViewport.scale > 1.5")
    assert phone.saved().log == ""


def test_forced_colours_keep_todays_ring_and_the_daily_dot(new_page):
    page = new_page(forced_colors="active")
    page.goto("/daily/calendar/")
    expect(page.locator(".day[aria-current]")).to_have_css("border-style", "double")
    dot = "link => getComputedStyle(link, '::after').borderTopWidth"
    assert page.locator(".masthead .waits").evaluate(dot) == "4px"
