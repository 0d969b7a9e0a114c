import random

import pytest
from django.core.management import CommandError

from games.engine.notation import read_moves, write_cards
from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.seen import seen_after
from tests.support.commands import answers
from tests.support.seeded import shuffles

DEAL = next(shuffles(9))
LOOK = " ".join(["draw"] * 8)


def row(deal, moves=""):
    return f"3\t{write_cards(deal)}\t{moves}"


def test_the_answer_is_the_same_wherever_the_unseen_cards_lie():
    unknown = seen_after(Position.dealt(DEAL, 3), read_moves(LOOK)).unknown
    swap = dict(zip(unknown, random.Random(9).sample(unknown, len(unknown)), strict=True))
    first, second = answers(
        "coach", [row(DEAL, LOOK), row([swap.get(card, card) for card in DEAL], LOOK)]
    )
    assert (first.pop("row"), second.pop("row")) == (1, 2)
    assert first == second
    assert list(first) == ["line", "chance"]
    assert first["line"]
    assert 0 < first["chance"] < 1


def test_play_goes_on_from_the_moves_to_an_end_with_nothing_left_to_say():
    (played,) = answers("coach", [row(DEAL, LOOK)], "--play", "--effort", "0.05")
    moves = f"{LOOK} {played['line']}"
    assert played["won"] is play_all(Position.dealt(DEAL, 3), read_moves(moves)).won
    assert played["seconds"] > 0
    assert answers("coach", [row(DEAL, moves)]) == [
        {"row": 1, "line": "", "chance": float(played["won"])}
    ]


def test_an_illegal_move_is_an_error():
    with pytest.raises(CommandError, match="1 of the lines"):
        answers("coach", [row(DEAL, "KS-F")])


@pytest.mark.parametrize("effort", ["0", "-1", "nan", "lots", "101"])
def test_an_effort_out_of_range_is_refused(effort):
    with pytest.raises(CommandError, match="--effort"):
        answers("coach", [row(DEAL)], "--effort", effort)
