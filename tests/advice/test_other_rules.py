"""Hints and reviews under a limit, and in Vegas."""

import random
from itertools import islice

import pytest

from games.advice import counsel
from games.engine import DRAW, PACK, Position, Rules, follow, play_all
from games.judge import Theme, explain, judge, lessons_of
from games.solver import Verdict, first_winnable, most_home
from games.wording import HintText
from tests.support.seeded import OTHER_RULES, messy_games, reshuffled, shuffles
from tools.benchmarks.samples import careless_play


def by_hints(start):
    """The moves, and the last advice."""
    moves, idea = (), None
    while not play_all(start, moves).won and len(moves) < 400:
        *_, (_, known) = follow(start, moves)
        advice = counsel(start, moves, known, idea)
        if not advice.steps:
            break
        moves, idea = moves + tuple(step.move for step in advice.steps), advice.idea
    return moves, advice


@pytest.mark.parametrize("rules", [Rules(1, 1), Rules(3, 3)], ids=str)
def test_hints_win_within_the_passes(rules, warm_solver):
    start = Position.dealt(first_winnable(shuffles(1), rules.draw, rules.passes).deal, rules)
    assert play_all(start, by_hints(start)[0]).won


@pytest.mark.parametrize("draw", [1, 3])
def test_vegas_hints_go_on_until_there_is_nothing_to_gain(draw, warm_solver):
    for deal in islice(shuffles(2), 2):
        start = Position.dealt(deal, Rules.vegas(draw))
        moves, last = by_hints(start)
        end = play_all(start, moves)
        assert last.verdict is Verdict.UNKNOWN
        assert end.won or last.reason == HintText.CASH_IN()
        assert most_home(end, 5).home == end.cards_home


def test_a_vegas_hint_does_not_depend_on_the_unseen_cards(warm_solver):
    source = random.Random(3)
    for start, moves, known in messy_games(3, 8, [each for each in OTHER_RULES if each.is_vegas]):
        other = reshuffled(source, start, known)
        assert counsel(start, moves, known).steps == counsel(other, moves, known).steps


def test_a_review_under_a_limit_gives_no_advice_that_needs_free_passes(warm_solver):
    source, lessons = random.Random(4), []
    for deal in islice(shuffles(4), 6):
        start = Position.dealt(deal, Rules(1, 2))
        (report,) = judge(start, careless_play(source, start, 90, slips=0.25), 0.5).reports
        lessons += lessons_of(start, report)
    assert len(lessons) >= 5
    assert all(each.played == DRAW for each in lessons if each.theme is Theme.PASSES)
    assert not {each.theme for each in lessons} & {Theme.LOOK, Theme.THREES, Theme.PILES_FIRST}
    assert not any("three" in explain.why(each.reason) for each in lessons if each.reason)


def test_drawing_past_an_ace_in_the_last_pass_is_a_lesson_and_not_bad_luck(warm_solver):
    random.Random(2222).shuffle(deal := list(PACK))
    start = Position.dealt(tuple(deal), Rules(1, 1))
    (report,) = judge(start, (DRAW, DRAW)).reports
    (lesson,) = (each for each in lessons_of(start, report) if each.made == 1)
    assert (lesson.theme, report.finding) == (Theme.PASSES, "doubtful")
    assert explain.why(lesson.reason).startswith("That went past the A♠")
