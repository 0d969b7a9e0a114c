"""Children that die, clocks that jump, and stopping."""

import _thread
import signal
import sys
import threading
from datetime import timedelta

import psutil
import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from benchmarks import crowd
from benchmarks.servers import serving, thinkers, wait_until, workers
from games.services import batches, chores
from solitaire_site import health, server, supervisor


@pytest.mark.drill
def test_every_child_is_replaced_and_logged(new_site, warm_solver, tmp_path):
    env, log = new_site(), tmp_path / "log"
    with log.open("wb") as file, serving(env, log=file) as site:
        wait_until(lambda: thinkers(site))
        children = psutil.Process(site.process.pid).children()
        doomed = [child for child in children if "spawn_main" in str(child.cmdline())]
        assert len(doomed) == 3
        for child in doomed:
            child.kill()
        wait_until(lambda: log.read_text().count("is being replaced") == 2 and workers(site))
        (player,) = crowd.gather([site.url], 1, members=0, patience=600)
        player.hint()
        assert player.table["hint-verdict"] == "winnable"
        assert len(psutil.Process(site.process.pid).children()) == len(children)
    said = log.read_text()
    for words in ("The scheduler stopped", "The thinker stopped", "Unexpected exit from worker"):
        assert said.count(words) == 1


def test_a_child_that_cannot_start_fails_the_health_check(
    db, client, monkeypatch, settings, tmp_path
):
    settings.TROUBLE_DIR = tmp_path
    monkeypatch.setattr(supervisor, "PAUSE_SECONDS", 0.01)
    assert client.get("/health/").json() == {"status": "ok"}
    keeper = supervisor.Supervisor()
    keeper.keep("scheduler", sys.exit, 1)
    wait_until(lambda: client.get("/health/").status_code == 503)
    keeper.stopping.set()
    assert client.get("/health/").json()["troubles"] == ["The scheduler keeps stopping"]
    monkeypatch.setattr(health, "TROUBLE_SECONDS", 0)
    assert client.get("/health/").status_code == 200


def test_chores_carry_on_when_the_clock_is_set_back(db, time_machine, monkeypatch):
    monkeypatch.setattr(chores, "close_old_connections", lambda: None)
    time_machine.move_to(timezone.now(), tick=False)
    runs = []
    judge = chores.Chore(lambda: runs.append("judge"), timedelta(0))
    schedule = chores.Schedule((judge, chores.Chore(lambda: runs.append("pick"), timedelta(1))))
    for seconds in (0, -3600, 3):
        time_machine.shift(seconds)
        schedule.run_due()
    assert runs == ["judge", "pick", "judge", "pick", "judge"]


def test_a_sweep_deletes_a_batch_at_a_time(db, monkeypatch):
    left = []
    monkeypatch.setattr(batches, "ROWS", 2)
    monkeypatch.setattr(batches.time, "sleep", lambda _: left.append(Session.objects.count()))
    for days in range(-5, 2):
        expires = timezone.now() + timedelta(days, hours=1)
        Session.objects.create(session_key=str(days), expire_date=expires)
    chores.sweep()
    assert left == [5, 3, 2]


def test_ctrl_c_is_noticed_though_it_wakes_no_wait():
    # As on Windows, this marks the signal as pending and interrupts nothing.
    # A test run in the background has inherited "ignore".
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Timer(0.1, _thread.interrupt_main).start()
        with pytest.raises(KeyboardInterrupt):
            server.WakefulEvent().wait()
    finally:
        signal.signal(signal.SIGINT, before)
