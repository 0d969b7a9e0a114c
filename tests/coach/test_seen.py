import pickle
import random

import pytest

from games.engine.cards import PACK
from games.engine.moves import DRAW
from games.engine.notation import read_moves, read_stored_cards
from games.engine.position import STOCK, Position
from games.engine.rules import IllegalMove, play_all
from games.engine.seen import Seen, seen_after
from tests.support.positions import ending
from tests.support.seeded import messy_games, reshuffled


@pytest.mark.parametrize(("draw", "known"), [(1, 8), (3, 10)])
def test_a_draw_shows_every_card_that_it_turns(draw, known):
    assert len(seen_after(Position.dealt(PACK, draw), [DRAW]).known) == known


def test_the_stock_is_remembered_once_the_waste_is_turned_over():
    start = Position.dealt(PACK, 3)
    assert seen_after(start, []).places[STOCK] == (None,) * 24
    assert seen_after(start, [DRAW] * 9).places[STOCK] == start.stock


def test_a_card_shown_before_an_undo_stays_known():
    position = ending("KS KH | QS")
    known = seen_after(position, read_moves("QS-F")).known
    assert Seen.of(position, known).places[0] == (None, *read_stored_cards("KH QS"))


def test_unseen_cards_leave_no_trace():
    source = random.Random(1)
    for start, moves, known in messy_games(1, 30):
        seen = seen_after(start, moves, known)
        other = seen_after(reshuffled(source, start, known), moves, known)
        assert {seen, pickle.loads(pickle.dumps(other))} == {seen}
        assert Seen.of(seen.imagined(), known) == Seen.of(play_all(start, moves), known) == seen


def test_a_line_cannot_go_past_a_new_card():
    seen = Seen.of(Position.dealt(PACK, 1))
    assert seen.until_new([DRAW, DRAW]) == (DRAW,)
    assert seen.after((DRAW,)).known == seen.known
    with pytest.raises(IllegalMove, match="first move that shows a new card"):
        seen.after((DRAW, DRAW))
