"""Searches are shared, capped and put in order."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from threading import Thread

import pytest

from accounts.limits import TooFast
from games import tasks
from games.tasks import Waiting, think
from solitaire_site.serving import desk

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
    monkeypatch.setattr(tasks, "ANSWERS_KEPT", 2)
    for number in (1, 2, 1, 3, 1, 2):
        think(search, number)
    assert searched == [(1,), (2,), (3,), (2,)]


def test_without_thinkers_a_process_runs_two_searches_at_most(monkeypatch):
    monkeypatch.setattr(tasks, "_LONGEST_WAIT", 0)
    with tasks.turn_to_think(), tasks.turn_to_think(), pytest.raises(TooFast):
        think(search, 1)
    assert think(search, 1) == [1]


class Machine:
    """A real desk, whose thinkers are threads so that the test can see what they search."""

    def __init__(self):
        self.address = desk.Desk().address

    def add_thinker(self, only_urgent=False):
        def work():
            with suppress(SystemExit):
                desk.answer_questions(self.address, only_urgent=only_urgent)

        Thread(target=work, daemon=True).start()

    def become_worker(self):
        tasks.forget_answers()
        tasks.ask_through(desk.Asker(self.address).ask, front_waits=True)


@pytest.fixture
def machine(monkeypatch):
    for name in ("_ask", "_front_waits"):
        monkeypatch.setattr(tasks, name, getattr(tasks, name))
    machine = Machine()
    machine.become_worker()
    return machine


def asked(*call, **how):
    """The answer to come, with thinkers that are too slow for think()."""
    with pytest.raises(Waiting) as waiting:
        think(*call, **how)
    return waiting.value.answer


def test_workers_share_one_search(machine):
    answers = [asked(search, "deal")]
    machine.become_worker()
    answers.append(asked(search, "deal"))
    machine.add_thinker()
    assert not wait(answers, 60).not_done
    assert think(search, "deal") == [1]
    assert searched == [("deal",)]


def test_hints_go_first_and_a_full_queue_refuses_at_once(machine, monkeypatch):
    monkeypatch.setattr(desk, "MOST_QUEUED", 2)
    answers = [asked(search, "review", 1), asked(search, "review", 2)]
    answers.append(asked(search, "hint", urgent=True))
    tasks._front_waits = False
    with pytest.raises(TooFast, match="busy"):
        think(search, "review", 3)
    machine.add_thinker()
    assert not wait(answers, 60).not_done
    assert think(search, "review", 3) == [0.5]
    assert searched == [("hint",), ("review", 1), ("review", 2), ("review", 3)]


def test_the_thinker_for_hints_takes_no_review(machine):
    review, hint = asked(search, "review"), asked(search, "hint", urgent=True)
    machine.add_thinker(only_urgent=True)
    hint.result(60)
    tasks._front_waits = False
    think(search, "later hint", urgent=True)
    assert not review.done()


def test_a_fault_in_a_thinker_is_raised_to_all_who_ask_and_not_searched_again_at_once(machine):
    answer = asked(search)
    machine.add_thinker()
    wait([answer], 60)
    with pytest.raises(ZeroDivisionError, match="In the thinker"):
        think(search)
    tasks._front_waits = False
    with pytest.raises(ZeroDivisionError):
        think(search)
    assert len(searched) == 1


def die(times):
    searched.append(times)
    if len(searched) <= times:
        raise SystemExit
    return "alive"


def test_a_question_outlives_one_thinker_but_cannot_kill_them_all(machine):
    for _ in range(5):
        machine.add_thinker()
    tasks._front_waits = False
    assert think(die, 1) == "alive"
    searched.clear()
    with pytest.raises(RuntimeError, match="Two thinkers died"):
        think(die, 99)
    assert len(searched) == 2
