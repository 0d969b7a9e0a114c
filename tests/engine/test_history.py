import pytest

from games.engine.actions import read_logged
from games.engine.history import History, attempts, standing
from games.engine.notation import write_moves
from games.engine.position import Position
from tests.support.deals import easy_deal


def plays(words):
    return [read_logged(word) for word in words.split()]


def lines(words, most=9):
    found = History(plays(words)).attempts(most)
    return [write_moves([made.move for made in line]) for line in found]


def test_only_moves_stand_and_only_those_not_taken_back():
    assert standing(plays("draw restart AC-F hint draw undo advice AD-F verdict")) == [2, 7]


@pytest.mark.parametrize(
    ("words", "steps", "stand"),
    [
        ("draw draw undo undo redo", [0, 1], [0]),
        ("draw draw restart undo", [0, 1, 2], [0, 1]),
        ("draw restart draw undo undo redo", [0, 1, 2], []),
        ("draw draw undo AC-F", [0, 3], [0, 3]),
    ],
)
def test_undo_and_redo_are_one_list_and_a_place_in_it(words, steps, stand):
    assert (History(plays(words)).steps, standing(plays(words))) == (steps, stand)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("hint", [""]),
        ("AC-F draw restart", ["AC-F draw"]),
        ("AC-F draw undo undo", ["AC-F draw"]),
        ("AC-F draw restart draw", ["AC-F draw", "draw"]),
        ("AC-F draw undo AD-F", ["AC-F draw", "AC-F AD-F"]),
        ("AC-F draw undo draw AD-F", ["AC-F draw AD-F"]),
        ("AC-F draw restart AC-F draw", ["AC-F draw"]),
        ("AC-F draw restart AC-F", ["AC-F draw", "AC-F"]),
    ],
)
def test_each_line_that_was_played_is_an_attempt(words, expected):
    assert lines(words) == expected


def test_of_too_many_attempts_the_longest_and_the_last_are_kept():
    words = "AC-F restart draw draw draw undo AD-F restart 2C-F"
    assert lines(words, most=2) == ["draw draw draw", "2C-F"]


def test_cards_seen_before_a_restart_stay_known():
    start = Position.dealt(easy_deal(), 1)
    first, second = attempts(start, History(plays("draw draw restart AC-F")), 9)
    assert [len(known) for known in first.known + second.known] == [7, 8, 9]
