"""The coach beside real cards."""

from functools import cache
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from games import coach
from games.engine import PILES, Position, Rules, follow
from games.formats import read_table, write_table
from tests.browser.real_table import ADDRESS, RealPlayer
from tests.support.deals import easy_deal
from tests.support.seeded import shuffles
from tests.support.tables import EXAMPLE
from tools.harness.real_pack import as_told, follow_advice


def face_up(table):
    tops = sum(bool(cards) for cards in (*table.foundations, table.waste))
    return tops + sum(len(table.face_up(pile)) for pile in PILES)


@cache
def mid_game():
    """A Draw 3 table with 15 cards showing, from which the advice wins."""
    for deal in shuffles(5):
        start = Position.dealt(deal, 3)
        along = (table for table, _ in follow(start, coach.play(start, effort=0.02)))
        table = next(
            (each for each in along if face_up(each) == 15 and each.waste and each.cards_home), None
        )
        if (
            table
            and follow_advice(table, lambda text: coach.choose(read_table(text, Rules(1))).line).won
        ):
            return table
    raise AssertionError("The shuffles ran out.")


def enter_with_a_slip(player):
    player.page.get_by_label("Draw 3").check()
    player.press("Enter my table")
    while player.state["questions"][0] != {"ask": "down", "pile": "7"}:
        player.answer()
    wrong = str((player.position.down[6] + 1) % 7)
    player.press(wrong, wrong)
    player.press("Step back")
    player.answer_all()
    typed = read_table(player.page.locator("#text").input_value(), Rules(1))
    assert typed.imagined().normalised() == as_told(player.position, ()).imagined().normalised()
    player.press("Ask the coach")


@pytest.mark.drill
def test_a_table_is_entered_in_few_taps_followed_to_a_win_and_counted(phone):
    player = RealPlayer(phone.open(ADDRESS), mid_game())
    enter_with_a_slip(player)
    assert 1 + player.taps <= 45
    phone.reload()
    assert player.follow() == "won"
    player.press("Count it as won")
    phone.page.get_by_role("link", name="See my score").click()
    expect(phone.page.locator("#pack-tally")).to_have_text("Won 1 of 1")


def test_a_table_can_be_entered_by_keyboard(table):
    player = RealPlayer(table.open(ADDRESS), mid_game(), by_keys=True)
    enter_with_a_slip(player)
    expect(table.page.locator("#done")).to_be_focused()


@pytest.mark.drill
def test_a_game_is_followed_from_the_deal_by_keyboard(table):
    player = RealPlayer(table.open(ADDRESS), Position.dealt(easy_deal(), 1), by_keys=True)
    player.press("Start from the deal")
    assert player.follow() == "won"
    player.press("Count it as won")
    expect(table.page.locator("#words")).to_have_text("You have won 1 of 1 with real cards.")


def paste(table, text):
    table.page.locator("#as-text").evaluate("details => details.open = true")
    table.page.locator("#text").fill(text)
    table.button("Use this table").click()


def test_a_typed_table_keeps_its_text_when_refused_and_then_takes_other_moves_and_corrections(
    table,
):
    page = table.open(ADDRESS).page
    paste(table, EXAMPLE.replace("9C", "7H"))
    expect(page.locator("#text-fault")).to_contain_text("twice")
    expect(page.locator("#text")).to_have_value(EXAMPLE.replace("9C", "7H"))
    paste(table, EXAMPLE)
    expect(page.locator("#done")).to_be_visible()
    table.drag("5D", "6")
    table.expect_at("5D", "6")
    table.button("Step back").click()
    table.expect_at("5D", "2")
    table.button("Correct the table").click()
    table.tap("9C")
    page.keyboard.type("29sn")
    table.tap("7H")
    page.get_by_role("button", name="unknown card").first.click()
    page.keyboard.type("qdn")
    text = EXAMPLE.replace("9C", "9S") + "\nStock: QD" + " ?" * 20
    expect(page.locator("#text")).to_have_value(text)
    assert write_table(read_table(text, Rules(1))) == text


def test_a_dropout_keeps_the_table_and_the_screen_is_kept_awake(table):
    table.page.add_init_script(
        "navigator.wakeLock.request = async (kind) => { window.lock = kind }"
    )
    page = table.open(ADDRESS).page
    paste(table, EXAMPLE)
    expect(page.locator("#done")).to_be_visible()
    page.context.set_offline(True)
    table.drag("5D", "6")
    expect(page.locator("#fault")).to_contain_text("No connection. Your table is kept.")
    page.context.set_offline(False)
    table.button("Try again").click()
    expect(page.locator("#done")).to_be_visible()
    assert page.evaluate("window.lock") == "screen"


def test_a_table_in_a_link_waits_for_a_tap_and_its_waste_can_be_corrected(table):
    page = table.open(f"{ADDRESS}?{urlencode({'table': EXAMPLE})}").page
    expect(page.locator("main")).to_have_attribute("data-stage", "start")
    table.button("Use this table").click()
    table.button("Correct the table").click()
    table.tap("7H")
    page.locator("#keypad button").nth(1).click()
    table.button("Add a card before it").click()
    page.keyboard.type("10d")
    page.locator("#keypad button").first.click()
    table.button("Take this card out").click()
    page.keyboard.type("n")
    assert "Waste: TD 3C 7H" in page.locator("#text").input_value()


def test_the_rest_of_a_typed_card_answers_no_other_question(table):
    page = table.open(ADDRESS).page
    table.button("Enter my table").click()
    page.keyboard.type("eeeeeee10c")
    expect(page.locator("#verdict-title")).to_contain_text("Which diamond")
