"""The table fits every screen."""

from itertools import pairwise

import pytest

from tests.browser.screens import SIZES, at_every_size, boxes, overlap
from tests.browser.table import Table
from tests.support.deals import TALL

pytestmark = pytest.mark.drill


@pytest.mark.parametrize("hand", ["right", "left"])
def test_nineteen_cards_fit_and_each_shows_rank_and_suit(table, hand):
    table.practise(TALL.deal).skip_to(TALL.moves)
    if hand == "left":
        table.set_option("Left-handed")
    for size in at_every_size(table):
        (felt,) = boxes(table, ".felt")
        for box in boxes(table, ".card, .slot"):
            assert felt["left"] <= box["left"] < box["right"] <= felt["right"], size
            assert felt["top"] <= box["top"] < box["bottom"] <= felt["bottom"], size
        run = sorted(boxes(table, '[data-at="7"][data-card]'), key=lambda box: int(box["depth"]))
        assert len(run) == 13
        strip = (35 if run[0]["face"].endswith("compact") else 24) / 140 * run[0]["height"]
        assert all(b["top"] - a["top"] >= strip - 0.5 for a, b in pairwise(run)), size
        stock, pile = boxes(table, '[data-pile="stock"], [data-pile="4"]')[::-1]
        assert (stock["left"] < pile["left"]) == (hand == "left"), size
        page = table.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert tuple(page) == size


@pytest.mark.parametrize("hand", ["right", "left"])
def test_the_draw_three_fan_shows_rank_and_suit_and_covers_no_place(table, hand):
    table.practise(draw=3).play("draw")
    if hand == "left":
        table.set_option("Left-handed")
    for size in at_every_size(table):
        fan = sorted(boxes(table, '[data-at="waste"]'), key=lambda box: int(box["depth"]))
        for under, over in pairwise(fan):
            unit = under["width"] / 100
            across, down = over["left"] - under["left"], over["top"] - under["top"]
            cut = under["face"].partition("-")[2]
            shows = {"fan": across / 44, "compact": down / 35, "": max(across, down) / 24}[cut]
            assert shows >= unit, size
        others = boxes(table, '.slot:not([data-pile="waste"])')
        assert not any(overlap(card, slot) for card in fan for slot in others), size


def test_cards_at_the_deal_are_as_large_as_the_window_allows(table):
    table.open()
    widths = {size: boxes(table, ".card")[0]["width"] for size in at_every_size(table)}
    assert all(widths[size] >= least for size, least in SIZES.items()), widths


def test_left_handed_applies_at_once_and_lasts(phone):
    phone.open().set_option("Left-handed")
    assert phone.grip("stock")[0] == phone.reload().grip("stock")[0] < 50


def test_a_stock_at_the_bottom_keeps_clear_of_the_tallest_pile(phone):
    phone.practise(TALL.deal).skip_to(TALL.moves)
    phone.set_option("Stock at the bottom")
    assert phone.place("stock").bounding_box()["y"] > 844 * 0.75
    for size in at_every_size(phone):
        (stock,) = boxes(phone, '[data-pile="stock"]')
        assert not any(overlap(stock, card) for card in boxes(phone, '[data-at="7"]')), size


@pytest.mark.parametrize("url", ["/", "/daily/"])
def test_controls_are_44_px_and_on_the_screen(table, url):
    table.open(url)
    for width, height in at_every_size(table):
        for box in boxes(table, ":is(.masthead, .status, .tools) :is(a, button)"):
            assert min(box["width"], box["height"]) >= 44, (width, height, box["text"])
            assert 0 <= box["left"] < box["right"] <= width + 0.5, (width, height, box["text"])
            assert 0 <= box["top"] < box["bottom"] <= height + 0.5, (width, height, box["text"])


@pytest.mark.parametrize(
    ("size", "insets"),
    [
        ((390, 844), {"top": 47, "bottom": 34}),
        ((844, 390), {"left": 47, "right": 47, "bottom": 21}),
    ],
)
def test_cards_and_controls_keep_clear_of_notches(new_page, size, insets):
    table = Table(new_page(size, is_mobile=True, has_touch=True))
    session = table.page.context.new_cdp_session(table.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    table.practise(TALL.deal).skip_to(TALL.moves)
    for box in boxes(table, ".card, .slot, :is(.masthead, .status, .tools) :is(a, button)"):
        assert (
            insets.get("left", 0) <= box["left"] < box["right"] <= size[0] - insets.get("right", 0)
        )
        assert insets.get("top", 0) <= box["top"] < box["bottom"] <= size[1] - insets["bottom"]
