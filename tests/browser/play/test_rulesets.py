"""Limited passes and Vegas, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from games import coach
from games.engine import Position, Rules, write_moves
from tests.support.deals import reference

MINUS = "\N{MINUS SIGN}"


def expect_passes(table, left):
    expect(table.page.locator("#table")).to_have_attribute("data-passes-left", str(left))


def test_the_stock_shows_its_passes_through_undo_and_redo_and_is_spent_at_last(phone):
    phone.practise(draw=3, passes=2).play("draw " * 8)
    expect(phone.page.locator(".passes")).to_have_text("1")
    phone.play("draw").expect_toast("This is your last pass through the stock.")
    for button, left in (("Undo", 1), ("Redo", 0)):
        phone.button(button).click()
        expect_passes(phone, left)
    expect(phone.play("draw " * 9).page.locator("#announcer")).to_contain_text("no passes left")
    assert phone.log.split().count("draw") == 17
    expect(phone.reload().place("stock")).to_have_class(re.compile("closed"))
    expect(phone.place("stock")).to_have_attribute("aria-label", "Stock: empty. No passes left")


@pytest.mark.drill
def test_a_vegas_deal_is_chosen_played_out_and_cashed_in(table, monkeypatch):
    deal = reference("vegas-draw1")[0].cards
    monkeypatch.setattr("games.features.play.offers._shuffle", lambda *_: deal)
    page = table.open("/?kind=random").choose_game("Vegas").page
    expect(page.locator("#score")).to_have_text(f"{MINUS}52")
    expect(page.locator("#bank")).to_have_text("0")
    table.play("draw")
    expect(page.locator("#bank")).to_have_text(f"{MINUS}52")
    table.skip_to("undo " + write_moves(coach.play(Position.dealt(deal, Rules.vegas(1)))))
    score = page.locator("#score").inner_text()
    table.button("New deal").click()
    expect(page.get_by_role("dialog")).to_have_accessible_name("Cash in this deal?")
    with page.expect_navigation():
        table.confirm("New deal")
    expect(table.still().page.locator("#bank")).to_have_text(score)
    page.get_by_role("link", name="Review it").click()
    expect(page.locator("#takings")).to_contain_text("The most possible")


@pytest.mark.drill
def test_vegas_goes_offline_with_its_bank(traveller):
    page = traveller.open().choose_game("Vegas").play("draw").stocked().go_offline().page
    expect(page.locator("#bank")).to_have_text(f"{MINUS}52")
    expect_passes(traveller, 0)
    traveller.play("AC-F AD-F").throw_in()
    expect(page.locator("#bank")).to_have_text(f"{MINUS}94")
    traveller.network(True).page.goto("/me/")
    expect(page.locator("#bank .grand")).to_have_text(f"{MINUS}94")
