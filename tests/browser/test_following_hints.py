"""Following a hint on the page."""

import pytest
from playwright.sync_api import expect

from tests.support.hints import KINGS_ON_WASTE, plan_next_hint

pytestmark = pytest.mark.drill


def ask(table, idea):
    plan_next_hint(table.game, idea)
    table.button("Hint").click()
    expect(table.card(idea[:2])).to_contain_class("hinted")


def test_a_tap_on_the_marked_card_goes_where_the_hint_says(table):
    table.practise().skip_to(f"{KINGS_ON_WASTE} KS-1 KH-2 KD-3 KC-4")
    ask(table, "QS-3 QH-4")
    table.tap("QS")
    table.expect_at("QS", "3")
    expect(table.card("QH")).to_contain_class("hinted")


def test_a_hint_goes_on_when_the_king_is_put_in_another_empty_pile(table):
    table.practise().skip_to(f"{KINGS_ON_WASTE} KS-1 KH-2")
    ask(table, "KD-3 KC-6 QS-3")
    table.play("KD-6")
    for face, pile in (("KC", "3"), ("QS", "6")):
        expect(table.card(face)).to_contain_class("hinted")
        table.card(face).dispatch_event("click")
        table.expect_at(face, pile)
    assert table.saved().game.hints == 1
