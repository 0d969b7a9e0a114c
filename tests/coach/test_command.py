import io
import json
import random

import pytest
from django.core.management import CommandError, call_command

from games.engine.cards import code
from games.engine.notation import read_moves
from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.seen import seen_after
from tests.solver.samples import shuffles

DEAL = next(shuffles(9))
LOOK = " ".join(["draw"] * 8)


def row(deal, moves=""):
    return f"3\t{' '.join(map(code, deal))}\t{moves}"


@pytest.fixture
def coach(tmp_path):
    def coach(rows, *options):
        (tmp_path / "games.tsv").write_text("\n".join(rows))
        out = io.StringIO()
        call_command("coach", tmp_path / "games.tsv", *options, stdout=out)
        return [json.loads(line) for line in out.getvalue().splitlines()]

    return coach


def test_the_answer_is_the_same_wherever_the_unseen_cards_lie(coach):
    unknown = seen_after(Position.dealt(DEAL, 3), read_moves(LOOK)).unknown
    swap = dict(zip(unknown, random.Random(9).sample(unknown, len(unknown)), strict=True))
    first, second = coach([row(DEAL, LOOK), row([swap.get(card, card) for card in DEAL], LOOK)])
    assert first == second
    assert list(first) == ["line", "chance"]
    assert first["line"]
    assert 0 < first["chance"] < 1


def test_play_goes_on_from_the_moves_to_an_end_with_nothing_left_to_say(coach):
    (played,) = coach([row(DEAL, LOOK)], "--play", "--effort", "0.05")
    moves = f"{LOOK} {played['line']}"
    assert played["won"] is play_all(Position.dealt(DEAL, 3), read_moves(moves)).won
    assert played["seconds"] > 0
    assert coach([row(DEAL, moves)]) == [{"line": "", "chance": float(played["won"])}]


def test_an_illegal_move_is_an_error(coach):
    with pytest.raises(CommandError, match="1 of the lines"):
        coach([row(DEAL, "KS-F")])


@pytest.mark.parametrize("effort", ["0", "-1", "nan", "lots", "101"])
def test_an_effort_out_of_range_is_refused(coach, effort):
    with pytest.raises(CommandError, match="--effort"):
        coach([row(DEAL)], "--effort", effort)
