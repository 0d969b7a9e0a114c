"""The review's page: its graph, arrows and buttons."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check
from tests.support.trap import SAFE, TRAP_DEAL, TRAPPED


@pytest.fixture
def page(phone):
    phone.practise(TRAP_DEAL).skip_to(f"draw draw restart {TRAPPED}")
    return phone.review().page


def test_a_mistake_is_shown_watched_and_tried_again(phone, page):
    expect(page.get_by_role("heading", level=1)).to_contain_text("Move 60 lost the game")
    expect(page.locator(".arrows .made")).to_have_count(1)
    expect(page.locator(".arrows .better")).not_to_have_count(0)
    before = phone.layout()

    steps = page.locator(".lesson:visible .line p").count()
    for _ in range(steps - 1):
        expect(page.locator(".arrows .better")).to_have_count(1)
        phone.button("Next step").click()
    phone.expect_at("6S", "3")
    expect(page.locator(".lesson:visible .line p:visible")).to_have_text("That turns up a card.")
    for _ in range(steps - 1):
        phone.button("Previous step").click()
    assert phone.layout() == before

    hidden = sum(at.isdigit() and not face for at, _, face in before)
    page.get_by_role("switch").check()
    expect(page.locator(".peeked[data-card]")).to_have_count(hidden)
    page.get_by_role("switch").uncheck()
    assert phone.layout() == before

    page.get_by_role("slider").press("Home")
    with page.expect_navigation():
        phone.button("Try again from move 60").click()
    assert phone.still().layout() == before


def test_the_graph_scrubs_by_touch_mouse_and_keys(page):
    page.locator("#track").scroll_into_view_if_needed()
    slider, box = page.get_by_role("slider"), page.locator("#track").bounding_box()

    def point(step):
        return box["x"] + box["width"] * step / (len(SAFE) + 1), box["y"] + box["height"] / 2

    page.touchscreen.tap(*point(30))
    expect(slider).to_have_value("30")
    page.mouse.move(*point(20))
    page.mouse.down()
    page.mouse.move(*point(10))
    page.mouse.up()
    slider.press("ArrowRight")
    expect(page.locator("#where")).to_contain_text(
        "Move 11 of 60. You drew from the stock. Your chance"
    )
    page.touchscreen.tap(*point(58))
    expect(page.locator("#where")).to_contain_text("Move 60: the red arrow is yours. Better:")

    page.get_by_role("link", name="Show me a win").click()
    expect(page.get_by_text("It is the same as your game up to move 59.")).to_be_visible()
    expect(slider).to_have_attribute("value", "59")
    expect(slider).not_to_have_value("59")


@pytest.mark.drill
def test_a_review_is_readable_and_reachable_on_small_screens(page):
    found = []
    for width, height in ((320, 568), (375, 553), (568, 320), (844, 390), (1366, 768)):
        page.set_viewport_size({"width": width, "height": height})
        verdict = page.locator("#verdict")
        verdict.evaluate("panel => panel.scrollTo(0, 0)")
        for part in ("h1", "h1 + .detail", ".lesson:visible h2"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert verdict.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
        page.get_by_role("link", name="Close the review").click(trial=True)
        expect(page.locator("#felt")).to_be_in_viewport(ratio=0.99)
    check(page, found)
    assert found == []
