from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import Rules
from games.engine.notation import read_moves
from games.engine.position import Position
from games.engine.scoring import clock_ms, time_bonus
from games.engine.state import State
from tests.support.deals import reference
from tests.support.positions import position
from tests.support.seeded import aimless_game


def after(state, words):
    for move in read_moves(words):
        state, _ = state.after_move(move)
    return state


@pytest.mark.parametrize(
    ("start", "word", "points"),
    [
        (position("AS"), "AS-F", 10),
        (position("2C | AS"), "AS-F", 15),
        (position(waste="AS"), "AS-F", 10),
        (position("9S", waste="8H"), "8H-1", 5),
        (position("9S", "2C | 8H"), "8H-1", 5),
        (position("9S", "8H"), "8H-1", 0),
        (position("2S", home="AH"), "AH-1", -15),
        (position(stock="8H"), "draw", 0),
        (position(waste="8H"), "draw", -100),
        (position(waste="8H", draw=3), "draw", 0),
    ],
)
def test_points(start, word, points):
    assert after(State(start, points=200), word).score == 200 + points


def test_the_score_stops_at_zero_and_owes_nothing():
    assert after(State(position("AS", waste="8H"), points=30), "draw AS-F").score == 10


def test_all_reference_games_replay_to_their_score():
    rows = reference("won-games")
    ends = [after(State(row.start), row.moves) for row in rows]
    assert len(ends) == 40
    assert all(end.position.won for end in ends)
    assert [end.score for end in ends] == [int(row.answer) for row in rows]


def test_shuttling_an_ace_gains_nothing():
    state = after(State(position("AH", "2S")), "AH-F")
    assert after(state, "AH-2 AH-F " * 20).score == state.score == 10


@given(st.integers(0, 10**6), st.sampled_from([1, 3]))
def test_a_full_undo_is_the_deal_and_no_cycle_gains_twice(seed, draw):
    deal, moves = aimless_game(seed, draw, 200)
    state = start = State(Position.dealt(deal, draw))
    steps, scores = [], {}
    for move in moves:
        state, step = state.after_move(move)
        steps.append(step)
        scores.setdefault(state.position, []).append(state.score)
    # The floor at 0 can forgive one card taken back; past that a return can only cost.
    assert all(max(each) <= max(each[0], 10 * here.cards_home) for here, each in scores.items())
    for step in reversed(steps):
        state = state.after_undo(step)
    assert (state.position, state.score) == (start.position, 0)


def test_three_hints_are_free_and_undo_refunds_none():
    state, step = State(position("AS"), points=100).after_move(read_moves("AS-F")[0])
    scores = [(state := state.after_hint()).score for _ in range(5)]
    assert scores == [110, 110, 110, 85, 60]
    assert state.after_undo(step).score == 50


def test_a_hint_takes_no_more_than_the_score_and_later_points_count_in_full():
    state = State(position("AS", "AH", waste="8H"), points=10, hints=3).after_hint()
    assert state.score == 0
    assert after(state, "AS-F").score == 10
    assert after(state, "AS-F draw AH-F").score == 10


@pytest.mark.parametrize(("seconds", "bonus"), [(0, 0), (29, 0), (30, 23_333), (301, 2_325)])
def test_time_bonus(seconds, bonus):
    assert time_bonus(seconds, Rules(1)) == bonus


@pytest.mark.parametrize(("seconds", "ms"), [(1.5, 1_500), (120, 120_000), (9e4, 120_000), (-5, 0)])
def test_a_gap_counts_two_minutes_at_most(seconds, ms):
    assert clock_ms(timedelta(seconds=seconds)) == ms
