"""The bank that ships, mining, and checking an answer."""

import io
import json
import random
from collections import Counter

import pytest
from django.core.management import CommandError, call_command

from games.engine import Position, Seen, play_all, read_deal, read_moves
from games.engine.seen import seen_after
from games.judge import Theme
from games.puzzles import can_be_set, check_answer, puzzles_in, read_bank, stock_seen
from games.puzzles.ratings import NEW_PLAYER, Rating, after_try
from games.solver import Verdict, solve_position

BANK = list(read_bank())
SAMPLE = random.Random(24).sample(BANK, 12)


def test_the_bank_holds_a_thousand_fair_puzzles_half_in_each_draw():
    assert Counter(each.draw for each in BANK) == {1: 500, 3: 500}
    assert len({each.deal for each in BANK}) == len(BANK)
    for each in BANK:
        seen = seen_after(Position.dealt(each.deal, each.draw), each.moves)
        assert seen == stock_seen(each.position)
        assert can_be_set(seen, each.solution)
    assert {each.theme for each in BANK} == set(Theme) - {Theme.LOOK, Theme.PASSES, Theme.WAITING}


@pytest.mark.parametrize("puzzle", SAMPLE, ids=range(len(SAMPLE)))
def test_a_solution_keeps_the_win_and_no_verdict_depends_on_a_hidden_card(puzzle, warm_solver):
    assert solve_position(play_all(puzzle.position, puzzle.solution), 5).verdict is Verdict.WINNABLE
    seen = stock_seen(puzzle.position)
    other = seen.imagined(random.Random(1).sample(seen.unknown, len(seen.unknown)))
    for line, is_right in (
        (puzzle.solution, True),
        ((puzzle.tempting,) if puzzle.tempting else (), False),
    ):
        found = check_answer(seen, line, puzzle.solution)
        assert found.is_right is is_right
        assert found == check_answer(Seen.of(other, seen.known), line, puzzle.solution)


def test_the_miner_finds_a_puzzle_of_the_bank_again(warm_solver):
    puzzle = next(each for each in BANK if each.tempting)
    assert puzzle in puzzles_in(puzzle.deal, puzzle.draw)


def test_a_try_moves_the_two_ratings_opposite_ways():
    puzzle = Rating(1000, 150)
    (up, easier), (down, harder) = (
        after_try(NEW_PLAYER, puzzle, solved=each) for each in (True, False)
    )
    assert down.value < NEW_PLAYER.value < up.value
    assert easier.value < puzzle.value < harder.value
    assert up.spread < NEW_PLAYER.spread


def test_the_command_prints_puzzles_that_can_be_replayed_with_no_database():
    call_command("puzzles", "--draw", "3", "--count", "4", stdout=(out := io.StringIO()))
    rows = list(map(json.loads, out.getvalue().splitlines()))
    assert [list(row) for row in rows] == [
        ["draw", "deal", "moves", "solution", "theme", "rating"]
    ] * 4
    for row in rows:
        before = play_all(Position.dealt(read_deal(row["deal"]), 3), read_moves(row["moves"]))
        assert sum(play_all(before, read_moves(row["solution"])).down) == sum(before.down) - 1
    with pytest.raises(CommandError, match="from 1 to 1000"):
        call_command("puzzles", "--count", "0")
