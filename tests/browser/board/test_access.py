"""Keyboard, screen reader, and axe."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check
from tests.browser.table import Table
from tests.support.deals import LOST, TALL

pytestmark = pytest.mark.drill


def said(table):
    return table.page.locator("#announcer")


def focus(table):
    return table.page.locator(":focus")


def press(table, keys):
    for key in keys.split():
        table.page.keyboard.press(key)


def test_a_deal_is_won_by_keyboard_alone_with_every_move_announced(table):
    table.practise()
    for _ in range(30):
        press(table, "Tab")
        if table.page.evaluate("document.activeElement.dataset.pile") == "stock":
            break
    press(table, "ArrowDown ArrowRight")
    for pile in range(1, 8):
        for _ in range(pile):
            expect(focus(table)).to_have_attribute("data-card", re.compile(".."))
            name = focus(table).get_attribute("aria-label").split(",")[0]
            press(table, "Enter")
            expect(said(table)).to_contain_text(f"{name} to foundation")
        expect(focus(table)).to_have_accessible_name(f"Pile {pile}: empty")
        press(table, "ArrowRight")
    for _ in range(24):
        press(table, "d w")
        expect(focus(table)).to_have_attribute("data-card", re.compile(".."))
        press(table, "f")
    table.expect_win()
    expect(focus(table)).to_contain_text("You won!")


def test_keys_pick_up_put_down_undo_and_explain_themselves(table):
    table.practise(TALL.deal)
    press(table, "d")
    expect(said(table)).to_contain_text("Waste, from the top: queen of hearts.")
    press(table, "w Space")
    expect(said(table)).to_contain_text("Holding queen of hearts. It fits on: pile 5, pile 7.")
    press(table, "2")
    expect(said(table)).to_contain_text("Queen of hearts does not fit on pile 2.")
    press(table, "7 7 ArrowUp")
    expect(focus(table)).to_have_accessible_name("King of spades, pile 7, 6 face down")
    press(table, "Enter")
    expect(said(table)).to_contain_text("King of spades has nowhere to go.")
    press(table, "Control+z")
    assert table.saved().log == "draw QH-7 undo"
    press(table, "?")
    expect(table.page.get_by_role("dialog")).to_contain_text("Keyboard shortcuts")
    press(table, "Escape")
    expect(focus(table)).to_have_attribute("data-card", "KS")


def test_piles_and_cards_are_named_and_a_screen_readers_click_plays(table):
    table.practise()
    expect(table.place("3")).to_have_accessible_name("Pile 3: 2 face down, ace of spades")
    expect(table.place("stock")).to_have_accessible_name("Stock: 24 cards. Draw")
    table.page.get_by_role("button", name="Ace of spades, pile 3").dispatch_event("click")
    expect(said(table)).to_contain_text("Turned up two of clubs in pile 3.")
    table.button("Undo").click()
    assert "two of clubs" not in table.saved().page.locator("#felt").inner_html().lower()
    expect(table.card("2C")).to_have_count(0)


def test_suits_differ_in_greyscale_at_phone_size(new_page):
    shapes = (
        Table(new_page(bypass_csp=True))
        .open()
        .page.evaluate(
            """async () => {
            const sprite = await (await fetch("/static/img/cards.svg")).text();
            return Promise.all([..."CDHS"].map(async (suit) => {
                const source = sprite.replace(/<\\/svg>\\s*$/, `<use href="#suit-${suit}"/></svg>`);
                const image = new Image();
                image.src = "data:image/svg+xml," + encodeURIComponent(source);
                await image.decode();
                const canvas = new OffscreenCanvas(16, 16).getContext("2d");
                canvas.drawImage(image, 0, 0, 16, 16);
                return [...canvas.getImageData(0, 0, 16, 16).data].filter((_, at) => at % 4 === 3);
            }));
        }"""
        )
    )
    for one, other in combinations(shapes, 2):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) / 255 > 20


def test_axe_finds_nothing_on_a_laptops_table_or_options(table):
    found = []
    check(table.practise(LOST.deal).skip_to(LOST.moves).page, found)
    table.button("Options").click()
    check(table.page, found)
    assert found == []
