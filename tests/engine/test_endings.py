"""Finish, and being stuck."""

import random

import pytest

from games.engine import Rules
from games.engine.cards import PACK
from games.engine.finish import finishing_line
from games.engine.moves import DRAW
from games.engine.notation import read_moves
from games.engine.position import WASTE, Position
from games.engine.rules import IllegalMove, legal_moves, play, play_all, reachable
from games.engine.state import State
from games.engine.stuck import is_dead_end
from tests.support.deals import CLEAR_PILES, easy_deal, reference
from tests.support.positions import position

BLOCKED = position(stock="9S TS JS QS", home="KC KD KH 8S", draw=3)
BLOCKED = BLOCKED._replace(places=((51,), *BLOCKED.places[1:]))


def cleared(stock, draw):
    return play_all(Position.dealt(easy_deal(stock), draw), read_moves(CLEAR_PILES))


def test_finish_waits_for_the_last_face_down_card():
    state = State(position("KS | QS", home="KC KD KH JS"))
    assert not state.finishable
    with pytest.raises(IllegalMove, match="cannot be finished"):
        state.after_finish()


def test_finish_scores_the_cards_and_charges_for_no_pass():
    done = State(cleared(PACK[28:][::-1], 1), points=7).after_finish()
    assert (done.position.won, done.score) == (True, 7 + 240)


def test_finish_is_not_offered_when_the_stock_is_blocked():
    assert not State(BLOCKED, stock_seen=True).finishable
    assert State(BLOCKED._replace(rules=Rules(1))).finishable


def test_in_draw_three_finish_tells_nothing_of_an_unseen_stock():
    open_stock = position(stock="KS QS JS", home="KC KD KH TS", draw=3)
    assert not State(open_stock).finishable
    assert State(open_stock, stock_seen=True).finishable


@pytest.mark.parametrize("draw", [1, 3])
def test_every_finishing_line_wins(draw):
    source = random.Random(draw)
    starts = [cleared(source.sample(PACK[28:], 24), draw) for _ in range(30)]
    found = [(start, line) for start in starts if (line := finishing_line(start))]
    assert len(found) >= (30 if draw == 1 else 20)
    assert all(play_all(start, line).won for start, line in found)


@pytest.mark.parametrize(
    "here",
    [
        position("2C | 9S", "2D | 9C", stock="4H 4D"),
        position("2C | 9S 8H", "2D | 9C", waste="4H"),
        position("KS", "2D | 9C", stock="4H"),
        position("2C | 9S", stock="8H 4D 4H", draw=3),
        position("2C | 4S", home="3H", stock="9D"),
    ],
)
def test_stuck(here):
    assert State(here, stock_seen=True).stuck
    assert not State(here).stuck


@pytest.mark.parametrize(
    "here",
    [
        pytest.param(position("2C | 9S", stock="4D 8H"), id="a stock card fits"),
        pytest.param(position("2D | 4S 3H", "2H | 4C", home="3S"), id="part of a run"),
        pytest.param(position("9D | 2S", "9H | 4C", home="3H"), id="a card back"),
        pytest.param(position("9D | 2S", "9H | 5H", home="3D 4C"), id="two cards back"),
        pytest.param(position("9H | 4C", stock="2S", home="3H"), id="a card back for the waste"),
        pytest.param(position("8H", "2C | 9S", "2D | KS", *["5C"] * 4), id="an emptied pile"),
        pytest.param(position("2C | 9S", waste="4D", stock="4H 8H 5D 5H", draw=3), id="next pass"),
    ],
)
def test_not_stuck(here):
    assert not State(here, stock_seen=True).stuck


def can_progress(start):
    """The definition, tried move by move."""
    home, talon = {card for cards in start.foundations for card in cards}, reachable(start)
    queue, seen = [start], {frozenset(start.piles)}
    for here in queue:
        for card in talon:
            on_top = here._replace(places=(*here.places[:WASTE], (card,), ()))
            if any(move.card == card for move in legal_moves(on_top)):
                return True
        for move in set(legal_moves(here)) - {DRAW}:
            after = play(here, move)
            if after.down != start.down or any(f and f[-1] not in home for f in after.foundations):
                return True
            if frozenset(after.piles) not in seen:
                seen.add(frozenset(after.piles))
                queue.append(after)
    return False


def test_the_stuck_test_matches_its_definition_near_the_end_of_lost_games():
    rows = reference("lost-games")
    ends = [play_all(row.start, row.line[: len(row.line) - n % 3]) for n, row in enumerate(rows)]
    verdicts = [is_dead_end(end) for end in ends]
    assert verdicts == [not can_progress(end) for end in ends]
    assert 10 < sum(verdicts) < 90


def test_a_won_game_is_never_called_stuck_on_the_way():
    for row in reference("won-games")[::4]:
        here, best = row.start, 0
        for move in row.line:
            assert here.cards_home < best or not is_dead_end(here)
            here = play(here, move)
            best = max(best, here.cards_home)
