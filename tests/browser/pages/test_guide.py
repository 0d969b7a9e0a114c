"""The guide on a phone, by keyboard and without JavaScript."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from guide.pages import PAGES
from tests.browser.axe import check

pytestmark = pytest.mark.drill

OPEN_ANSWERS = """all => all.forEach(each => { each.removeAttribute("name"); each.open = true; })"""
TOO_SMALL = """all => all.filter(each => {
    const { width, height } = each.getBoundingClientRect();
    return Math.min(width, height) < 44;
}).map(each => each.outerHTML)"""


def test_every_page_is_accessible_on_the_narrowest_phone(new_page):
    page, found = new_page((320, 640)), []
    for chapter in PAGES:
        page.goto(reverse(chapter.name))
        page.locator("details").evaluate_all(OPEN_ANSWERS)
        controls = page.locator("main :is(nav a, .button, summary, input)")
        assert controls.evaluate_all(TOO_SMALL) == []
        check(page, found)
    assert found == []


def test_the_draw_tabs_work_by_keyboard_without_javascript(new_page):
    page = new_page((390, 844), java_script_enabled=False)
    page.goto(reverse("guide_rules"))
    one, three = page.get_by_text("draws one card"), page.get_by_text("draws three cards")
    expect(one).to_be_visible()
    expect(three).to_be_hidden()
    page.get_by_role("radio", name="Draw 1").press("ArrowRight")
    expect(three).to_be_visible()
    expect(one).to_be_hidden()


def test_the_worked_deal_steps_by_keyboard_without_javascript(new_page):
    page = new_page((360, 600), java_script_enabled=False)
    page.goto(reverse("guide_worked_deal"))
    showing = page.locator(".stepper section:visible")
    page.get_by_role("link", name="Next", exact=True).press("Enter")
    for step in range(2, 11):
        expect(showing).to_contain_text(f"{step} of 10")
        expect(showing).to_be_in_viewport(ratio=0.99)
        for key in ("Tab", "Tab", "Enter"):
            page.keyboard.press(key)
    expect(showing).to_have_id("step-1")
