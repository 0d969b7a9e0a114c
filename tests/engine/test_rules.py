import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.cards import PACK
from games.engine.moves import DRAW, TARGET_NAMES, Effect, Move
from games.engine.notation import read_moves, write_cards, write_moves
from games.engine.position import STOCK, Position
from games.engine.rules import (
    IllegalMove,
    effect_of,
    legal_moves,
    play,
    play_all,
    reachable,
    take_back,
)
from games.engine.visible import visible_cards
from tests.support.deals import TALL
from tests.support.positions import position
from tests.support.seeded import aimless_game

games = st.tuples(st.integers(0, 10**6), st.sampled_from([1, 3]))


def after(start, words):
    return play_all(start, read_moves(words))


def test_the_deal_goes_across_the_piles_and_the_rest_is_the_stock():
    start = Position.dealt(PACK, 1)
    assert start.piles[:3] == ((0,), (1, 7), (2, 8, 13))
    assert start.piles[6] == (6, 12, 17, 21, 24, 26, 27)
    assert [len(start.face_up(pile)) for pile in range(7)] == [1] * 7
    assert play(start, DRAW).waste == (28,)


def test_part_of_a_run_moves_and_turns_nothing():
    moved = after(position("2C | 9S 8H 7C", "9C"), "8H-2")
    assert moved == position("2C | 9S", "9C 8H 7C")


def test_a_face_down_card_stays_behind_and_turns_up():
    assert after(position("2C 9S | 8H 7C", "9C"), "8H-2") == position("2C | 9S", "9C 8H 7C")


def test_a_card_comes_back_from_its_foundation():
    assert after(position("4S", home="3H"), "3H-1") == position("4S 3H", home="2H")


def test_an_ace_may_start_any_empty_foundation():
    start = position("AS", "2S", home="AH")
    assert write_cards(after(start, "AS-F").foundations[1]) == "AS"
    assert write_cards(after(start, "AS-F4 2S-F").foundations[3]) == "AS 2S"


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("9S-4", "The nine of spades is not free to move."),
        ("JD-4", "The jack of diamonds is not free to move."),
        ("5C-2", "The five of clubs is not free to move."),
        ("8H-2", "The eight of hearts does not fit on pile 2."),
        ("8H-1", "The eight of hearts does not fit on pile 1."),
        ("8H-7", "Only a king can go to an empty pile."),
        ("8H-F", "Cards go to a foundation one at a time."),
        ("7C-F", "No foundation is ready for the seven of clubs."),
        ("AS-F1", "The ace of spades does not fit on that foundation."),
        ("AH-F3", "Cards do not move between foundations."),
    ],
)
def test_an_illegal_move_says_why(word, reason):
    start = position("9S | 8H 7C", "9D", "AS", "TH", stock="JD", waste="5C 6D", home="AH")
    with pytest.raises(IllegalMove) as refusal:
        after(start, word)
    assert str(refusal.value) == reason


def test_a_king_lists_each_empty_pile():
    legal = legal_moves(position("2C | KS", "5H", "5D", "5C", "5S"))
    assert write_moves(legal) == "KS-6 KS-7"


def test_draw_three_turns_three_or_what_is_left_with_the_last_on_top():
    start = position(stock="AC 2C 3C 4C 5C", draw=3)
    assert write_cards(after(start, "draw").waste) == "AC 2C 3C"
    assert write_cards(after(start, "draw draw").waste) == "AC 2C 3C 4C 5C"
    assert after(start, "draw draw draw") == start


@pytest.mark.parametrize("draw", [1, 3])
def test_two_passes_with_no_play_show_the_same_cards(draw):
    here, tops = Position.dealt(PACK, draw), []
    for _ in range(2 * (24 // draw + 1)):
        here = play(here, DRAW)
        tops.append(here.waste[-1:])
    assert tops[: len(tops) // 2] == tops[len(tops) // 2 :]
    assert tops[0] == (27 + draw,)


def test_there_is_no_draw_when_stock_and_waste_are_empty():
    with pytest.raises(IllegalMove, match="both empty"):
        play(position("5H"), DRAW)


def test_the_tallest_pile_has_nineteen_cards():
    assert len(play_all(TALL.start, TALL.line).piles[6]) == 19


@given(games)
def test_any_play_keeps_52_cards_and_each_move_can_be_taken_back(game):
    deal, moves = aimless_game(*game, 120)
    here = Position.dealt(deal, game[1])
    for move in moves:
        effect, before, here = effect_of(here, move), here, play(here, move)
        assert sorted(card for cards in here.places for card in cards) == list(PACK)
        assert take_back(here, Effect.from_number(effect.to_number())) == before
    assert Position.from_text(here.to_text()) == here


@given(games)
def test_the_listed_moves_are_exactly_those_that_play(game):
    deal, moves = aimless_game(*game, game[0] % 150)
    here, playable = play_all(Position.dealt(deal, game[1]), moves), set()
    plain = [to for to, name in TARGET_NAMES.items() if len(name) == 1]
    for move in [DRAW, *(Move(card, to) for card in PACK for to in plain)]:
        try:
            play(here, move)
            playable.add(move)
        except IllegalMove:
            continue
    assert playable == set(legal_moves(here))


@given(games)
def test_reachable_cards_are_those_that_draws_bring_to_the_top(game):
    deal, moves = aimless_game(*game, game[0] % 100)
    here = drawn = play_all(Position.dealt(deal, game[1]), moves)
    tops = {}
    for draws in range(60 if here.stock or here.waste else 0):
        if drawn.waste:
            tops.setdefault(drawn.waste[-1], draws)
        drawn = play(drawn, DRAW)
    assert reachable(here) == tops


def test_only_face_up_cards_are_visible():
    spots = visible_cards(PACK, play(Position.dealt(PACK, 3), DRAW))
    assert {spot.face for spot in spots} == {None, 0, 7, 13, 18, 22, 25, 27, 28, 29, 30}
    assert sum(spot.place == STOCK for spot in spots) == 21
