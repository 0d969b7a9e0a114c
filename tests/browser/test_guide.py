"""The guide on a phone, by keyboard and without JavaScript."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from guide.pages import PAGES

pytestmark = pytest.mark.drill

WCAG_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
COLOUR_FAULTS = """axe.run({
    runOnly: ["color-contrast", "link-in-text-block"], resultTypes: ["violations"],
}).then(results => results.violations)"""
OPEN_ANSWERS = """all => all.forEach(each => { each.removeAttribute("name"); each.open = true; })"""
TOO_SMALL = """all => all.filter(each => {
    const { width, height } = each.getBoundingClientRect();
    return Math.min(width, height) < 44;
}).map(each => each.outerHTML)"""


def test_every_page_is_accessible_on_the_narrowest_phone(new_page):
    page = new_page((320, 640))
    for chapter in PAGES:
        page.emulate_media(color_scheme="light")
        page.goto(reverse(chapter.name))
        page.locator("details").evaluate_all(OPEN_ANSWERS)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, chapter.name
        controls = page.locator("main :is(nav a, .button, summary, input)")
        assert controls.evaluate_all(TOO_SMALL) == []
        results = Axe().run(page, options=WCAG_AA)
        assert results.violations_count == 0, results.generate_report()
        # Only the colours differ in the dark, and axe is already in the page.
        page.emulate_media(color_scheme="dark")
        assert page.evaluate(COLOUR_FAULTS) == [], chapter.name


def test_the_draw_tabs_work_by_keyboard_without_javascript(new_page):
    page = new_page((390, 844), java_script_enabled=False)
    page.goto(reverse("guide_rules"))
    one, three = page.get_by_text("turns one card"), page.get_by_text("turns three cards")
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
