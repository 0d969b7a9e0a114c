"""What the scheduler does from time to time."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from huey import MemoryHuey

from accounts.models import Player, RateWindow
from games import batches
from games.features.upkeep import schedule
from games.models import HintPlan
from tests.support.commands import printed
from tests.support.visitor import Visitor


def test_only_long_idle_guests_are_pruned(veteran, time_machine):
    idle, active = (Visitor().open("/daily/").play("draw") for _ in "ab")
    time_machine.shift(timedelta(days=300))
    active.play("draw")
    time_machine.shift(timedelta(days=101))
    schedule.prune_guests()
    assert Player.objects.count() == 2
    assert (idle.post("moves", moves="draw", ticket="").status_code, active.game.seq) == (404, 2)
    assert "Faults: 0" in printed("check_games")


def test_the_sweep_clears_what_is_spent(guest, time_machine):
    guest.open().post("hint")
    guest.new_deal().post("hint")
    time_machine.move_to(timedelta(days=1))
    schedule.sweep()
    assert (HintPlan.objects.count(), RateWindow.objects.count()) == (1, 0)


def test_a_sweep_deletes_a_batch_at_a_time(db, monkeypatch):
    left = []
    monkeypatch.setattr(batches, "ROWS", 2)
    monkeypatch.setattr(batches.time, "sleep", lambda _: left.append(Session.objects.count()))
    for days in range(-5, 2):
        expires = timezone.now() + timedelta(days, hours=1)
        Session.objects.create(session_key=str(days), expire_date=expires)
    schedule.sweep()
    assert left == [5, 3, 2]


@pytest.fixture
def schedulers(transactional_db, clock, monkeypatch):
    """Returns the runs, and a function by which two schedulers see a minute begin."""
    monkeypatch.setattr(schedule, "huey", MemoryHuey(immediate=True))
    monkeypatch.setattr(schedule, "CHORES", [])
    monkeypatch.setattr(schedule, "failing", set())

    def tick(seconds):
        clock.shift(seconds)
        for task in [*schedule.huey.read_periodic(None), *schedule.huey.read_periodic(None)]:
            schedule.huey.enqueue(task)

    return [], tick


def test_each_chore_is_done_once_a_period_by_any_number_of_schedulers(schedulers):
    runs, tick = schedulers

    def often():
        runs.append("often")

    def hourly():
        runs.append("hourly")

    schedule.chore(often)
    schedule.chore(hourly, timedelta(hours=1))
    for seconds in (0, 60, 3600, -7200):  # At the end, the clock is set back.
        tick(seconds)
    assert runs == ["often", "hourly", "often", "often", "hourly", "often", "hourly"]


def test_a_failed_chore_is_tried_again_and_stops_no_other(schedulers, settings, tmp_path):
    runs, tick = schedulers
    settings.DATA_DIR = tmp_path

    def broken():
        runs.append("broken")
        raise OSError

    def sound():
        runs.append("sound")

    for work in (broken, sound):
        schedule.chore(work, timedelta(hours=1))
    tick(0)
    tick(60)
    assert runs == ["broken", "sound", "broken"]
    assert not (tmp_path / "scheduler.beat").exists()
