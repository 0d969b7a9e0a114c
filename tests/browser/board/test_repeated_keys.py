"""One press too many does no harm."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support.deals import CLEAR_PILES, LOST

pytestmark = pytest.mark.drill


def press_twice(page, key):
    for _ in range(2):
        page.keyboard.press(key)


def hold(page, key):
    for _ in range(6):
        page.keyboard.down(key)
    page.keyboard.up(key)


@pytest.fixture
def during_the_show(new_page):
    table = Table(new_page(reduced_motion="no-preference")).practise().skip_to(CLEAR_PILES)
    table.button("Finish").click()
    table.page.wait_for_selector(".felt[data-show]")
    # Notes any press of a button, before it can lead to another page.
    table.page.evaluate("""() => {
        window.pressed = [];
        addEventListener("click", ({ target }) => {
            if (target.closest("button, a")) pressed.push(target.textContent);
        });
    }""")
    return table


@pytest.mark.parametrize(
    ("repeat", "key"),
    [(press_twice, "Enter"), (hold, "Enter"), (press_twice, "Space"), (press_twice, "Escape")],
)
def test_a_repeated_key_leaves_the_result_open(during_the_show, repeat, key):
    page = during_the_show.page
    repeat(page, key)
    assert page.evaluate("[won.open, pressed]") == [True, []]
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog").get_by_role("button", name="New deal")).to_be_focused()


def test_a_double_click_on_the_show_presses_no_button_of_the_result(during_the_show):
    page = during_the_show.page
    x, y = page.evaluate("""() => {
        won.showModal();
        const { x, y } = won.querySelector(".primary").getBoundingClientRect();
        won.close();
        return [x + 20, y + 20];
    }""")
    page.mouse.dblclick(x, y)
    assert page.evaluate("[won.open, pressed]") == [True, []]


@pytest.mark.parametrize("repeat", [press_twice, hold])
def test_closing_a_notice_by_keyboard_goes_back_to_the_cards_and_plays_nothing(table, repeat):
    page = table.practise().play("draw").page
    table.button("Hint").click()
    table.button("Close this message").focus()
    expect(page.locator("#toast")).to_be_visible()
    log = table.saved().log
    repeat(page, "Enter")
    expect(page.locator("#toast")).to_be_hidden()
    assert table.saved().log == log
    expect(page.locator("#felt :focus")).to_have_count(1)
    for key in ("1", "Enter"):
        page.keyboard.press(key)
    table.expect_at("AC", "F1")


def test_resuming_with_two_presses_plays_nothing(table):
    table.practise().play("draw").button("Pause").click()
    table.button("Continue").focus()
    press_twice(table.page, "Enter")
    assert table.saved().log == "draw"


def test_restart_asks_a_stuck_player_too(table):
    page = table.practise(LOST.deal).skip_to(LOST.moves).page
    expect(page.locator("#stuck")).to_be_visible()
    page.locator("#restart").click()
    expect(page.get_by_role("dialog")).to_contain_text("Start this deal again?")
    assert "restart" not in table.log
