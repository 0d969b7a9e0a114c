"""Questions on the real queues. Each test takes the jobs itself, so that it sees their order."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest
from django.db import connection
from django.db.models import F

from games.features.upkeep import schedule
from games.jobs import job, queues
from games.jobs.job import Asker, Busy, Failed, Job, NotReady
from games.models import Question
from tests.support.races import together

searched = []


def search(*args):
    searched.append(args[0])
    if args[0] == "dies":
        raise SystemExit
    return [1 / len(args[0])]


@pytest.fixture
def slow(transactional_db, settings):
    settings.USE_WORKERS = True
    queue = queues._queue("tests")
    queue.storage.initialize_schema()
    queue.flush()
    searched.clear()
    yield Job(search, queue, "Searching", timedelta(minutes=1))
    queue.storage.close()


def ask(slow, question, player="ann", network="home"):
    """The answer, or None if it is not ready at once."""
    token = job.asker.set(Asker(player, network if player else "", wait=lambda _: True))
    try:
        return slow.ask(question)
    except NotReady:
        return None
    finally:
        job.asker.reset(token)


def work(slow):
    while task := slow.queue.dequeue():
        slow.queue.execute(task)


def seconds_pass(seconds):
    times = ("awaited_at", "alive_at", "expires_at")
    Question.objects.update(**{name: F(name) - timedelta(seconds=seconds) for name in times})


def test_one_question_is_searched_once_however_many_ask(slow):
    def as_player(number):
        try:
            return ask(slow, "ab", f"player{number}")
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(as_player, range(16))) == {None}
    work(slow)
    assert (ask(slow, "ab", "late"), searched) == ([0.5], ["ab"])
    assert Question.objects.values_list("player", "network").get() == ("", "")


def test_a_player_has_one_question_in_the_queue_at_a_time(slow):
    for question in ("first", "second", "third"):
        ask(slow, question)
    ask(slow, "bob's", "bob")
    work(slow)
    ask(slow, "second")
    work(slow)
    assert searched == ["first", "bob's", "second"]


def test_questions_that_a_player_sends_together_do_not_slip_in_together(slow):
    together(*(partial(ask, slow, f"question {number}") for number in range(4)))
    assert Question.objects.count() == 1


def test_clearing_cookies_buys_no_place_ahead_of_another_network(slow):
    ask(slow, "background", player="")
    for number in range(3):
        ask(slow, f"flood {number}", f"guest{number}")
    ask(slow, "other", "bob", "elsewhere")
    work(slow)
    assert searched == ["flood 0", "other", "flood 1", "flood 2", "background"]


def test_background_work_that_a_player_awaits_takes_their_turn(slow):
    ask(slow, "daily", player="")
    ask(slow, "daily", "ann", "one")
    ask(slow, "review", "bob", "two")
    ask(slow, "other", "cat", "two")
    work(slow)
    assert searched.index("daily") < searched.index("other")
    assert searched.count("daily") == 1


@pytest.mark.parametrize(("limit", "others"), [("MOST_QUEUED", Busy), ("MOST_FOR_A_NETWORK", None)])
def test_a_full_queue_refuses_at_once(slow, monkeypatch, limit, others):
    monkeypatch.setattr(job, limit, 2)
    for name in ("ann", "bob"):
        ask(slow, name, name)
    with pytest.raises(Busy):
        ask(slow, "cat", "cat")
    if others:
        with pytest.raises(others):
            ask(slow, "dan", "dan", "elsewhere")
    else:
        ask(slow, "dan", "dan", "elsewhere")
    work(slow)
    ask(slow, "cat", "cat")
    work(slow)
    assert searched[-1] == "cat"


def test_a_question_that_nobody_awaits_is_dropped(slow):
    ask(slow, "left", "ann")
    ask(slow, "awaited", "bob")
    seconds_pass(5)
    ask(slow, "awaited", "bob")
    work(slow)
    assert (searched, Question.objects.count()) == (["awaited"], 1)


def test_a_lost_job_is_asked_again(slow):
    ask(slow, "lost")
    slow.queue.flush()
    seconds_pass(9)
    ask(slow, "lost")
    work(slow)
    assert ask(slow, "lost") == [0.25]


def test_a_job_that_kills_two_workers_fails_alone(slow):
    for _ in range(2):
        ask(slow, "dies")
        with pytest.raises(SystemExit):
            work(slow)
        seconds_pass(9)
    ask(slow, "dies")
    ask(slow, "fine", "bob")
    work(slow)
    with pytest.raises(Failed):
        ask(slow, "dies")
    assert (ask(slow, "fine"), searched) == ([0.25], ["dies", "dies", "fine"])


def test_a_failure_is_kept_for_half_a_minute_and_an_answer_for_its_own_time(slow):
    ask(slow, "")
    ask(slow, "ab", "bob")
    work(slow)
    with pytest.raises(Failed):
        ask(slow, "")
    seconds_pass(40)
    assert (ask(slow, ""), ask(slow, "ab", "bob")) == (None, [0.5])
    seconds_pass(30)
    schedule.drop_old_answers()
    assert not Question.objects.filter(status="answered").exists()


def test_a_networks_second_question_is_not_passed_over_for_ever(slow, time_machine):
    ask(slow, "first", "ann")
    ask(slow, "second", "bob")
    time_machine.move_to(time.time() + 31)
    ask(slow, "later", "cat", "elsewhere")
    work(slow)
    assert searched == ["first", "second", "later"]


def test_without_workers_a_process_runs_two_searches_at_most(guest):
    guest.practise().play("draw")
    with job._without_workers, job._without_workers:
        assert guest.post("hint").status_code == 429
    assert guest.post("hint").status_code == 200


def test_a_waiting_page_whose_game_has_gone_loads_again(guest):
    reply = guest.client.get(f"/games/{uuid4()}/review/", headers={"HX-Trigger": "waiting"})
    assert reply["HX-Refresh"] == "true"


def test_a_failed_search_gets_a_plain_page(guest, monkeypatch):
    monkeypatch.setattr("games.tasks.judgement.search", lambda *_: 1 / 0)
    guest.practise().play("draw").post("new-deal")
    reply = guest.client.get(f"{guest.url}review/")
    assert (reply.status_code, "Your games are safe" in reply.text) == (500, True)
