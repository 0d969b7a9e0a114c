"""What the scheduler does from time to time."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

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


@pytest.mark.django_db(transaction=True)
def test_a_failed_chore_is_retried_and_stops_no_other(time_machine):
    time_machine.move_to("2026-05-01 10:00Z", tick=False)
    runs = []

    def broken():
        runs.append("broken")
        raise OSError

    hourly = timedelta(hours=1)
    chores = schedule.Schedule(
        (schedule.Chore(broken, hourly), schedule.Chore(lambda: runs.append("sound"), hourly))
    )
    results = []
    for seconds in (0, 30, 31):
        time_machine.shift(seconds)
        results.append(chores.run_due())
    assert (results, runs) == ([False, True, False], ["broken", "sound", "broken"])


def test_chores_carry_on_when_the_clock_is_set_back(db, time_machine, monkeypatch):
    monkeypatch.setattr(schedule, "close_old_connections", lambda: None)
    time_machine.move_to(timezone.now(), tick=False)
    runs = []
    judge = schedule.Chore(lambda: runs.append("judge"), timedelta(0))
    chores = schedule.Schedule((judge, schedule.Chore(lambda: runs.append("pick"), timedelta(1))))
    for seconds in (0, -3600, 3):
        time_machine.shift(seconds)
        chores.run_due()
    assert runs == ["judge", "pick", "judge", "pick", "judge"]


def test_a_sweep_deletes_a_batch_at_a_time(db, monkeypatch):
    left = []
    monkeypatch.setattr(batches, "ROWS", 2)
    monkeypatch.setattr(batches.time, "sleep", lambda _: left.append(Session.objects.count()))
    for days in range(-5, 2):
        expires = timezone.now() + timedelta(days, hours=1)
        Session.objects.create(session_key=str(days), expire_date=expires)
    schedule.sweep()
    assert left == [5, 3, 2]
