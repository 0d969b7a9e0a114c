"""--passes, --scoring and --most-home."""

import pytest
from django.core.management import CommandError

from games.engine import Position, Rules, play_all, read_deal, read_moves, to_letters
from tests.support.commands import answers, json_lines, printed
from tests.support.deals import CLEAR_PILES, EASY, easy_deal, reference

VEGAS = ("--passes", "1", "--scoring", "vegas")
LOST = reference("vegas-draw1")[0]
"""Eleven cards can go home in one pass."""


def cards_home(row, line):
    return play_all(Position.dealt(row.cards, Rules.vegas(1)), read_moves(line)).cards_home


def test_replay_takes_the_passes_and_the_scoring_apart():
    rows = [f"1\t{EASY}\t{CLEAR_PILES} {'draw ' * 25}"]
    (limited,), (vegas,) = answers("replay", rows, *VEGAS[:2]), answers("replay", rows, *VEGAS[2:])
    assert (limited["status"], limited["played"], limited["score"]) == ("illegal", 52, 385)
    assert "draw" not in limited["legal"]
    assert (vegas["status"], vegas["score"]) == ("playing", 5 * 28 - 52)


def test_a_link_brings_its_own_rules():
    link = f"https://example.org/deal/1p1v/{to_letters(easy_deal())}/\t{'draw ' * 25}"
    (replayed,) = answers("replay", [link], "--passes", "3")
    assert (replayed["status"], replayed["score"]) == ("illegal", -52)


def test_solve_gives_the_most_cards_home_with_their_line():
    lost, won = answers("solve", [f"1\t{LOST.deal}", f"1\t{EASY}"], "--most-home", *VEGAS)
    assert (lost["verdict"], lost["home"], lost["proven"]) == ("unwinnable", 11, True)
    assert cards_home(LOST, lost["line"]) == 11
    assert (won["verdict"], won["home"], won["proven"]) == ("winnable", 52, True)


def test_the_coach_and_the_review_count_cards_home():
    (played,) = answers("coach", [f"1\t{LOST.deal}"], "--play", *VEGAS)
    assert 0 < played["home"] == cards_home(LOST, played["line"]) <= 11
    (review,) = answers("review", [f"1\t{LOST.deal}\tdraw"], "--coach", *VEGAS)
    figures = [review[name] for name in ("outcome", "home", "coach_home", "most_home", "proven")]
    assert figures == ["never", 0, played["home"], 11, True]
    (advice,) = answers("coach", [f"1\t{LOST.deal}"], *VEGAS)
    assert advice["chance"] < 0.3
    assert 2 < advice["expected_home"] < 30


@pytest.mark.parametrize("draw", ["1", "3"])
@pytest.mark.parametrize("passes", ["1", "2", "3"])
def test_deal_proves_its_deals_under_the_limit(draw, passes):
    (found,) = json_lines(printed("deal", "--draw", draw, "--passes", passes, "--grade", "medium"))
    start = Position.dealt(read_deal(found["deal"]), Rules(int(draw), int(passes)))
    assert play_all(start, read_moves(found["line"])).won


@pytest.mark.parametrize("flag", [("--passes", "0"), ("--passes", "4"), ("--scoring", "reno")])
def test_other_rules_are_refused(flag):
    with pytest.raises(CommandError, match=flag[0]):
        answers("replay", [EASY], *flag)
