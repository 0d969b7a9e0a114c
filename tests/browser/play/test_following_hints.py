"""Following a hint on the page."""

import random
from itertools import count, pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.engine import shuffled, write_cards
from games.models import Game
from games.solver import first_winnable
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


def test_the_table_says_why_the_score_stays_at_nothing(table):
    table.practise().play("AC-F")
    Game.objects.update(penalty=75)
    table.reload().expect_toast(
        "Your hints cost points, so your score stays at 0 for the next 65 points."
    )
    expect(table.play("AD-F").page.locator("#score")).to_have_text("0")


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("draw", [1, 3])
def test_taps_on_hints_win_and_each_idea_costs_what_it_says_once(table, draw, seed):
    source = random.Random(seed)
    deal = first_winnable((shuffled(source) for _ in count()), draw).deal
    script = Path(__file__).with_name("follow_hints.js").read_text()
    report = table.practise(write_cards(deal), draw).page.evaluate(f"({script})()")
    asks, taps, game = report["asks"], report["taps"], table.game

    assert game.is_won
    assert all(tap["followed"] for tap in taps)
    assert all(each["taken"] == each["price"] for each in asks)
    assert not any(each["taken"] for each in asks if not each["isNew"])
    assert game.hints == sum(each["isNew"] for each in asks)
    assert game.penalty == sum(each["price"] for each in asks)
    # What a hint says that the waste will cost is taken, in full, before the idea ends.
    for tap, following in pairwise(taps):
        left = tap["named"] - tap["taken"]
        assert left == 0 or (left == following["named"] and not following["isNew"])
