"""Whole journeys in real languages, on a small phone."""

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.browser.axe import check
from tests.browser.offline.traveller import Traveller
from tests.browser.screens import boxes, cut_off, words_on
from tests.browser.table import Table
from tests.support import pseudo
from tests.support.deals import CLEAR_PILES
from tests.support.offline import deal_easy_ones

pytestmark = pytest.mark.drill
PHONE = (360, 640)
INKED = """(rank) => [...document.querySelectorAll(`#r${rank} path`)]
    .map((each) => getComputedStyle(each).stroke != "none")"""


def said(language, english):
    with translation.override(language):
        return translation.gettext(english)


def win(table, language):
    table.play(CLEAR_PILES).page.locator("#finish").click()
    expect(table.page.locator("#won[open]")).to_contain_text(said(language, "You won!"))


@pytest.mark.parametrize(("language", "direction"), [("ar", "rtl"), ("de", "ltr")])
def test_a_win_and_its_review_with_nothing_cut_off(new_page, easy_deals, language, direction):
    table = Table(new_page(PHONE, locale=language)).open()
    page, found = table.page, []

    def look():
        expect(page.locator("html")).to_have_attribute("dir", direction)
        lefts = [boxes(table, f'[data-pile="{pile}"]')[0]["left"] for pile in "1234567"]
        assert lefts == sorted(lefts)
        found.extend(cut_off(page))
        check(page, found)

    page.locator("#hint").click()
    page.wait_for_selector("#toast.of-cards:not([hidden])")
    look()
    page.keyboard.press("Escape")
    win(table, language)
    look()
    with page.expect_navigation():
        page.locator("#won").get_by_role("link", name=said(language, "Review")).click()
    expect(page.locator("#verdict-title")).to_contain_text(said(language, "You won")[:-1])
    table.still()
    page.locator("#details summary").click()
    look()
    assert found == []


def test_the_offline_table_speaks_japanese_and_then_the_next_choice(new_page, monkeypatch):
    deal_easy_ones(monkeypatch)
    traveller = Traveller(new_page(PHONE, locale="ja", service_workers="allow"))
    page = traveller.stock_up().go_offline().page
    expect(page.locator("main")).to_have_attribute("data-kind", "offline")
    page.locator("#hint").click()
    expect(traveller.notice).to_contain_text("オフライン")
    names = ["Enter", "Esc", "Ctrl", "Safari", "Chrome", "Firefox"]
    assert pseudo.unmarked(words_on(page), names) == []
    page.keyboard.press("Escape")
    win(traveller, "ja")
    assert cut_off(page) == []

    traveller.network(True).page.goto("/language/")
    with page.expect_navigation():
        page.get_by_role("button", name="Deutsch").click()
    kept = "caches.match('/offline/').then((page) => page?.headers.get('Content-Language'))"
    traveller.wait_for(lambda: page.evaluate(kept) == "de")
    traveller.expect_tally("1 von 1")
    traveller.go_offline()
    expect(page.locator("main")).to_have_attribute("data-kind", "offline")
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_the_globe_changes_the_language_and_the_letters_and_keeps_the_game(new_page):
    table = Table(new_page(PHONE)).practise().play("draw")
    page, before = table.page, table.layout()
    page.locator(".masthead .language").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Français").click()
    assert table.still().layout() == before
    table.skip_to("draw " * 23)
    assert page.evaluate(INKED, "K") == [False, False, True]
    page.locator("[data-do=options]").click()
    page.locator("[value=looks]").click()
    with page.expect_response("**/settings/"):
        page.locator("[type=checkbox][name=local_ranks]").uncheck()
    assert page.evaluate(INKED, "K") == [True, False, False]


def test_the_menu_fits_in_every_language_at_every_width(new_page, settings):
    for language, _ in settings.LANGUAGES:
        page = new_page(locale=language)
        page.goto("/language/")
        for width in (320, 360, 800, 1024, 1152):
            page.set_viewport_size({"width": width, "height": 700})
            assert cut_off(page) == [], (language, width)
