"""Children that die, and stopping."""

import _thread
import signal
import sys
import threading

import psutil
import pytest

from solitaire_site import health
from solitaire_site.serving import server, supervisor
from tools.harness import crowd
from tools.harness.servers import serving, thinkers, wait_until, workers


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
