"""Chromium stands in for the oldest browsers served, with what they lack taken away."""

import re

import pytest
from django.conf import settings
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.table import Table

# What Safari 16.0, Chrome 105 or Firefox 103 lacks, by MDN's browser-compat-data.
NEWER_CSS = re.compile(
    r"light-dark\(|color-mix\(|oklch\(|oklab\(|:has\(|&|@property|@container|@starting-style"
    r"|(?<=\d)[dsl]v[hw]\b|\((width|height) ?[<>]|\" ?/ ?\"\"|subgrid|:user-(in)?valid"
)
NEWER_JS = re.compile(
    r"\.(aria[A-Z]\w+|role\b|toSorted|toReversed|toSpliced|with\(|findLast|groupBy|withResolvers"
    r"|fromAsync|union\(|intersection\(|difference\(|checkVisibility|showPopover|canParse)"
    r"|AbortSignal\.any|requestIdleCallback|startViewTransition|\(\?<[=!]|static \{"
)
TAKE_AWAY = """
    for (const name of ["toSorted", "toReversed", "with", "findLast"]) delete Array.prototype[name];
    for (const name of Object.keys(Element.prototype)) {
        if (/^(aria|role)/.test(name)) delete Element.prototype[name];
    }
    delete HTMLDialogElement.prototype.closedBy;
"""


def without(page, newer):
    """Garble these in every stylesheet, so that the browser does not know them."""

    def garble(route):
        css = newer.sub(lambda found: found[0][0] + "zz" + found[0][1:], route.fetch().text())
        route.fulfill(body=css, content_type="text/css")

    page.route("**/*.css", garble)
    return page


@pytest.fixture
def old_page(new_page):
    page = without(new_page((390, 844)), NEWER_CSS)
    page.add_init_script(TAKE_AWAY)
    return page


def test_no_script_uses_what_the_oldest_browsers_lack():
    scripts = (settings.ASSETS_DIR / "static/js").rglob("*.js")
    found = [(each.name, NEWER_JS.search(each.read_text(encoding="utf-8"))) for each in scripts]
    assert found
    assert [(name, use[0]) for name, use in found if use] == []


@pytest.mark.parametrize(
    ("scheme", "paper"), [("light", "rgb(255, 253, 248)"), ("dark", "rgb(240, 236, 225)")]
)
def test_the_oldest_browsers_show_the_table_and_play(old_page, scheme, paper):
    old_page.emulate_media(color_scheme=scheme)
    table = Table(old_page).practise()
    expect(table.card("AC")).to_have_css("background-color", paper)
    expect(table.card("AD")).to_have_css("color", "rgb(200, 32, 47)")
    expect(old_page.locator("body")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(old_page.get_by_text("This browser is too old")).to_be_hidden()
    expect(table.button("Undo")).to_be_disabled()
    table.tap("AC")
    for key in ("2", "ArrowUp", "d"):
        old_page.keyboard.press(key)
    assert table.saved().log == "AC-F1 draw"


@pytest.mark.drill
def test_a_tap_outside_closes_options_in_the_oldest_browsers(old_page):
    Table(old_page).open().button("Options").click()
    options = old_page.get_by_role("dialog")
    options.click(position={"x": 8, "y": 60})
    expect(options).to_be_visible()
    old_page.evaluate("options.dispatchEvent(new MouseEvent('click', { bubbles: true }))")
    expect(options).to_be_hidden()


@pytest.mark.drill
def test_the_oldest_browsers_show_every_step_of_the_guide(old_page):
    old_page.goto(reverse("guide_worked_deal"))
    expect(old_page.locator(".stepper section:visible")).to_have_count(10)
    first, second = (old_page.locator(f"#step-{step}").bounding_box() for step in (1, 2))
    assert first["y"] + first["height"] < second["y"]


@pytest.mark.parametrize("lacking", [":modal", "@supports"])
def test_an_older_browser_is_told_what_it_needs(new_page, lacking):
    page = without(new_page((390, 844), java_script_enabled=False), re.compile(lacking))
    page.goto("/")
    expect(page.get_by_text("It needs iOS or Safari 16")).to_be_in_viewport(ratio=1)
