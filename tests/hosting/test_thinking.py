"""Searches are shared, capped and put in order."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from games.services import thinking
from games.services.thinking import think

searched = []


def search(*args):
    searched.append(args)
    return [1 / len(args)]


@pytest.fixture(autouse=True)
def _nothing_searched(warm_solver):
    searched.clear()


def test_equal_questions_are_searched_once_however_many_ask():
    shared = ("a", "pile")
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: think(search, shared, shared), range(30)))
    answers[0].append("Each gets a copy.")
    assert think(search, shared, tuple("a pile".split())) == [0.5]  # noqa: SIM905
    assert len(searched) == 1


def test_a_search_that_fails_is_tried_again():
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            think(search)
    assert len(searched) == 2


def test_only_the_latest_answers_are_kept(monkeypatch):
    monkeypatch.setattr(thinking, "ANSWERS_KEPT", 2)
    for number in (1, 2, 1, 3, 1, 2):
        think(search, number)
    assert searched == [(1,), (2,), (3,), (2,)]
