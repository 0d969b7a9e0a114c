"""Advice for a table of real cards."""

import random
from collections import Counter
from itertools import islice

import pytest

from games import coach
from games.advice import advise_table
from games.engine import DRAW, Position, Rules, play_all, read_moves
from games.engine.rules import reachable
from games.engine.seen import seen_after
from games.engine.stuck import is_dead_end, way_forward
from games.formats import read_table
from tests.support.commands import answers
from tests.support.seeded import messy_games, shuffles
from tests.support.tables import EXAMPLE, forgetful
from tools.benchmarks.samples import careless_play
from tools.harness.real_pack import follow_advice

BLOCKED = """Pile 1: 2C
Pile 2: ? 2S
Pile 3: ? ? 4C
Pile 4: ? ? ? 4S
Pile 5: ? ? ? ? 6C
Pile 6: ? ? ? ? ? 6S
Pile 7: ? ? ? ? ? ? 8C
"""
SPENT = f"Waste: {'? ' * 23}KH"


def advice_for(text):
    return advise_table(read_table(text, Rules(1)))


def quickly(text):
    return coach.choose(read_table(text, Rules(1)), 0.02).line


@pytest.mark.parametrize(
    ("more", "answer", "steps"),
    [
        ("", "look", ["Draw from the stock."]),
        (SPENT, "look", ["Turn the waste over.", "Draw from the stock."]),
        (f"{SPENT}\nPasses left: 0", "stuck", []),
        (f"Draw 3\nStock: KH KD QH KS KC QD {'? ' * 18}", "look", ["Draw from the stock 3 times."]),
        (
            f"Waste: {'? ' * 23}7H\nPasses left: 0",
            "move",
            ["Move the 7♥ from the waste onto the 8♣."],
        ),
    ],
)
def test_am_i_stuck(more, answer, steps):
    advice = advice_for(BLOCKED + more)
    assert (advice.answer, [step.text for step in advice.steps][: len(steps)]) == (answer, steps)


def test_trading_one_foundation_card_for_another_is_no_way_forward():
    piles = ["4C 3H 2S", "? 4S", "? ? 7C", "? " * 3 + "9C", "? " * 4 + "9S"]
    piles += ["? " * 5 + "JC", "? " * 6 + "JS"]
    rest = ["Foundations: 2H 3D", f"Waste: {'? ' * 16}KH", "Passes left: 0"]
    text = "\n".join([*(f"{number}: {pile}" for number, pile in enumerate(piles, 1)), *rest])
    assert advice_for(text).answer == "stuck"


def test_a_move_is_named_even_when_it_is_better_to_look_first():
    advice = advice_for(BLOCKED.replace("2S", "7D"))
    assert (advice.answer, advice.steps[0].moves) == ("move", (DRAW,))
    assert advice.aside.endswith("you also have this move: Move the 7♦ onto the 8♣.")


def test_the_answer_is_true_of_the_real_cards_whatever_the_player_has_forgotten():
    source, answers_given = random.Random(1), Counter()
    for deal in islice(shuffles(1), 60):
        start = Position.dealt(deal, source.choice((Rules(1, 1), Rules(3, 2), Rules(3))))
        moves = careless_play(source, start, source.randrange(120))
        table, seen = play_all(start, moves), forgetful(source, seen_after(start, moves))
        advice = advise_table(seen)
        line = tuple(move for step in advice.steps for move in step.moves)
        assert seen.until_new(line) == line
        play_all(table, line)
        if advice.answer != "look":
            is_stuck = not way_forward(table, reachable(table))
            assert is_stuck == (advice.answer == "stuck"), table.to_text()
            assert is_stuck or not is_dead_end(table)
        answers_given[advice.answer] += 1
    assert min(answers_given[each] for each in ("move", "look", "stuck")) >= 2, answers_given


@pytest.mark.parametrize("rules", [Rules(1), Rules(3), Rules(3, 3)], ids=str)
def test_following_the_text_form_from_the_deal_is_the_coachs_own_game(rules):
    for start in (Position.dealt(deal, rules) for deal in islice(shuffles(2), 3)):
        own = play_all(start, coach.play(start, effort=0.02))
        assert follow_advice(start, quickly).normalised() == own.normalised()


def test_advice_from_mid_game_with_an_unknown_waste_comes_to_an_end():
    games = messy_games(3, 10, (1, 3, Rules(1, 3), Rules(3, 3)))
    ends = [follow_advice(play_all(start, moves), quickly) for start, moves, _ in games]
    assert any(end.won for end in ends)


def test_the_command_reads_tables():
    first, second = answers("coach", [EXAMPLE, "", BLOCKED + SPENT, "Passes left: 0"])
    assert read_moves(first["line"])
    assert 0 < first["chance"] < 1
    assert second == {"row": 12, "line": "", "chance": 0}
