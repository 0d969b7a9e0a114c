"""What a review picks to teach, and each lesson's theme."""

import io
import json

import pytest
from django.core.management import call_command

from games.advice import counsel
from games.engine import DRAW, Position, follow, write_cards, write_moves
from games.judge import Judgement, Theme, judge, lessons_of
from games.judge.explain import steps_of
from games.judge.habits import costliest
from games.puzzles import read_bank
from tests.support.trap import TRAP_DEAL, TRAPPED

pytestmark = pytest.mark.usefixtures("warm_solver")
STUCK = next(each for each in read_bank() if each.theme is Theme.TAKE_BACK and not each.tempting)
START = Position.dealt(STUCK.deal, STUCK.draw)


def test_a_game_that_was_given_up_opens_on_the_move_that_hint_gives():
    judgement = judge(START, STUCK.moves)
    first, *_ = lessons_of(START, *judgement.reports)
    *_, (_, known) = follow(START, STUCK.moves)
    assert (first.made, first.played, first.theme) == (len(STUCK.moves), None, Theme.TAKE_BACK)
    assert first.better == tuple(step.move for step in counsel(START, STUCK.moves, known).steps)
    steps = steps_of(first.position, first.better)
    assert any("back from its foundation" in step.text for step in steps)
    assert sum(len(step.effects) for step in steps) == len(first.better)
    assert Judgement.from_data(json.loads(json.dumps(judgement.to_data()))) == judgement


def test_the_same_move_is_praised_when_the_player_finds_it():
    (report,) = judge(START, STUCK.moves + STUCK.solution).reports
    assert report.best_find > len(STUCK.moves)
    assert not judge(START, STUCK.moves + STUCK.solution, given=1000).reports[0].best_find


def test_a_slip_with_nothing_better_to_play_says_to_wait():
    assert [step.text for step in steps_of(START, (DRAW,))] == [
        "Wait, and look at more of the stock first."
    ]


def test_the_command_gives_the_missed_line_and_each_mistakes_theme(tmp_path):
    games = f"1\t{TRAP_DEAL}\t{TRAPPED}\n1\t{write_cards(STUCK.deal)}\t{write_moves(STUCK.moves)}\n"
    (file := tmp_path / "games.tsv").write_text(games)
    call_command("review", str(file), "--coach", stdout=(out := io.StringIO()))
    lost, left = map(json.loads, out.getvalue().splitlines())
    (mistake,) = lost["mistakes"]
    assert (lost["missed"], mistake["theme"], mistake["already_lost"]) == (
        None,
        "piles-first",
        False,
    )
    assert left["missed"]


def test_a_habit_is_the_costliest_theme_that_came_up_in_two_games():
    faults = [(1, "kings", 0.9), (1, "kings", 0.1), (2, "twins", 0.2), (3, "twins", 0.2)]
    assert costliest([*faults, (2, "look", 0.1), (4, "look", 0.1)]) is Theme.TWINS
    assert costliest(faults[:3]) is None


@pytest.mark.parametrize("theme", Theme)
def test_every_theme_has_its_words_and_its_tip(theme, guest):
    assert all((theme.heading, theme.advice, theme.habit))
    assert f'id="{theme.tip}"' in guest.client.get("/how-to-play/strategy/").text
