"""Limited passes and Vegas scoring."""

import random

import pytest

from games.engine import (
    DRAW,
    PACK,
    IllegalMove,
    Position,
    Rules,
    Scoring,
    State,
    legal_moves,
    play_all,
    read_moves,
)
from games.engine.rules import reachable
from games.engine.stuck import is_dead_end
from tests.support.deals import CLEAR_PILES, easy_deal
from tests.support.positions import ending, position
from tests.support.seeded import OTHER_RULES, shuffles, wander


def after(state, words):
    for move in read_moves(words):
        state, _ = state.after_move(move)
    return state


@pytest.mark.parametrize("rules", [Rules(1), Rules(3), *OTHER_RULES], ids=lambda rules: rules.code)
def test_rules_come_back_from_their_code_their_byte_and_a_positions_text(rules):
    assert Rules.from_code(rules.code) == Rules.from_byte(rules.to_byte()) == rules
    start = Position.dealt(PACK, rules)
    end = play_all(start, wander(random.Random(1), start, 90))
    assert [Position.from_text(each.to_text()) for each in (start, end)] == [start, end]
    assert len(start.to_text()) <= 80


def test_the_standard_rules_keep_their_codes_and_texts():
    assert [(Rules(draw).code, Rules(draw).to_byte()) for draw in (1, 3)] == [("1", 1), ("3", 3)]
    assert Position.dealt(PACK, 3).to_text() == (
        "30123456/a/bh/cin/djos/ekptw/flquxz/gmrvyAB//////ZYXWVUTSRQPONMLKJIHGFEDC"
    )


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("passes", [1, 2, 3])
def test_the_stock_can_be_gone_through_exactly_so_often(draw, passes):
    draws = passes * 24 // draw + passes - 1
    spent = play_all(Position.dealt(PACK, Rules(draw, passes)), [DRAW] * draws)
    assert (spent.passes_left, spent.stock, len(spent.waste)) == (0, (), 24)
    assert DRAW not in legal_moves(spent)
    with pytest.raises(IllegalMove, match="no passes left"):
        play_all(spent, [DRAW])


def test_undo_gives_a_pass_back():
    before = after(State(Position.dealt(PACK, Rules(3, 3))), "draw " * 8)
    turned, step = before.after_move(DRAW)
    assert (before.position.passes_left, turned.position.passes_left) == (2, 1)
    assert turned.after_undo(step) == before


@pytest.mark.parametrize("rules", OTHER_RULES, ids=lambda rules: rules.code)
def test_reachable_cards_are_those_that_drawing_brings_up(rules):
    source, start = random.Random(2), Position.dealt(next(shuffles(2)), rules)
    for length in range(0, 120, 7):
        table = here = play_all(start, wander(source, start, length))
        tops = {}
        for draws in range(60):
            tops = dict.fromkeys(here.waste[-1:], draws) | tops
            here = play_all(here, [DRAW] * here.can_draw)
        assert reachable(table) == tops


def test_a_card_that_no_pass_can_reach_does_not_save_a_table_from_being_stuck():
    tables = [position("2C | 9H", waste="AS 4D", passes_left=left) for left in (1, 0)]
    assert [is_dead_end(table) for table in tables] == [False, True]


def test_finish_needs_the_passes_and_waits_until_the_stock_has_been_seen():
    tables = [ending(waste="9S TS JS", stock="QS KS", passes_left=left) for left in (1, 0)]
    assert [State(table, stock_seen=True).finishable for table in tables] == [True, False]
    cleared = after(State(Position.dealt(easy_deal(), Rules(1, 3))), CLEAR_PILES)
    assert not cleared.finishable
    assert after(cleared, "draw " * 24).finishable


def test_vegas_pays_five_for_each_card_that_is_home_and_nothing_else():
    state = State(Position.dealt(easy_deal(), Rules(1, 3, Scoring.VEGAS)))
    assert state.score == -52
    state = after(state, f"{CLEAR_PILES} {'draw ' * 25}")
    assert (state.score, state.after_finish().score) == (5 * 28 - 52, 208)
    for _ in range(5):
        state = state.after_hint()
    assert (state.score, state.hint_price) == (5 * 28 - 52, 0)


def test_a_card_that_goes_home_twice_is_paid_once():
    state = State(position("2H", "3S", home="AH", scoring=Scoring.VEGAS))
    assert after(state, "2H-F 2H-2").score == -47
    assert after(state, "2H-F 2H-2 2H-F").score == after(state, "2H-F").score == -42
