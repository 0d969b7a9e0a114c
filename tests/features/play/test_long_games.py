"""One player's long games cost the others nothing, and cannot grow without end."""

from contextlib import contextmanager

import pytest
from django.db import connection

from accounts import limits
from games.engine.moves import DRAW
from games.engine.state import State
from games.features.play import history, log
from games.features.review import reviews
from games.features.upkeep import audit
from games.models import Action, Game
from tests.support.deals import EASY_WIN
from tests.support.visitor import Visitor, text_of


@pytest.fixture
def short_games(monkeypatch):
    """A game holds 30 actions."""
    for module in (log, history):
        monkeypatch.setattr(module, "MOST_ACTIONS", 30)


@pytest.fixture
def daily(guest, at):
    at("2026-05-01 10:00Z")
    return guest.open("/daily/")


def left(visitor, words):
    """The address of a Practice game that was left after these moves."""
    url = visitor.practise().play(words).url
    visitor.post("new-deal")
    return url


def retry(visitor, url, step, **more):
    return visitor.client.post(f"{url}retry/", {"step": step, **more})


def test_a_retry_plays_its_opening_with_no_lock_and_copies_no_rows(guest, monkeypatch):
    game = guest.practise().play("draw").game
    depth, depths, after_move = len(connection.atomic_blocks), set(), State.after_move

    def watched(state, move):
        depths.add(len(connection.atomic_blocks))
        return after_move(state, move)

    monkeypatch.setattr(State, "after_move", watched)
    again = reviews.retry(game, [DRAW] * 2_000)
    assert (again.moves, depths, Action.objects.count()) == (2_000, {depth}, 1)


def test_a_retrys_opening_is_part_of_its_log(guest):
    url = left(guest, "AC-F draw AD-F draw")
    guest.open(retry(guest, url, 3)["Location"])
    assert (guest.table["moves"], guest.table["score"]) == ("3", "25")
    assert guest.play("restart undo undo undo redo").table["score"] == "10"
    assert guest.post("hint").status_code == 200
    logged = [word for _, word in guest.download()["games"][-1]["log"]]
    assert logged[:5] == ["AC-F", "draw", "AD-F", "restart", "undo"]
    guest.play("undo undo").play(EASY_WIN)
    assert "its foundation at move 76" in guest.read(f"{guest.url}review/")
    assert list(audit.faults(mend=False)) == []


def test_a_retry_past_what_a_game_holds_is_refused(guest, short_games, monkeypatch):
    monkeypatch.setattr("games.features.review.views.MOST_ACTIONS", 30, raising=False)
    url = left(guest, "draw " * 29)
    reply = retry(guest, url, 31, show="win")
    assert (reply.status_code, Game.objects.count()) == (400, 1)
    assert "from an earlier move" in text_of(reply)


def test_a_restart_shortly_before_a_daily_is_full_makes_room(daily, short_games):
    daily.play("draw " * 25).play("restart").play("draw " * 10).play("draw " * 20)
    assert daily.post("moves", moves="draw").status_code == 422
    assert daily.play("restart").play(EASY_WIN).table["status"] == "won"
    assert list(audit.faults(mend=False)) == []


def test_restarts_do_not_let_a_daily_grow_without_end(daily, short_games, monkeypatch):
    monkeypatch.setattr(log, "MOST_IN_A_DAILY", 90, raising=False)
    statuses = [daily.post("moves", moves="draw " * 19 + "restart").status_code for _ in range(6)]
    assert (statuses, daily.game.seq) == ([200] * 4 + [422] * 2, 90)
    assert "90 moves in all" in daily.table["notice"]


def test_a_player_can_store_only_so_much_in_a_day(guest, clock, monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS_A_DAY", 300, raising=False)
    url = left(guest, "draw")
    assert guest.practise().post("moves", moves="draw " * 250).status_code == 422
    assert guest.table["seq"] == "200"
    assert guest.table["notice"].endswith("saves in one day. Try again in 14 hours.")
    assert retry(guest, url, 1).status_code == 429
    assert guest.client.post("/real-pack/", {"step": "start"}).status_code == 429
    assert guest.open().post("moves", moves="draw").status_code == 422
    assert Game.objects.count() == 2
    Visitor().open().play("draw")
    clock.shift(14 * 3600)
    guest.practise().play("draw")


@contextmanager
def log_rows_read():
    """Gives a list of how many rows each query of the log returned."""
    counts = []

    def count(execute, sql, params, many, context):
        if sql.startswith("SELECT") and 'FROM "games_action"' in sql:
            execute(sql, params, many, context)
            counts.append(len(context["cursor"].fetchall()))
        return execute(sql, params, many, context)

    with connection.execute_wrapper(count):
        yield counts


def test_a_hint_reads_no_more_of_a_longer_log(daily):
    read = []
    for _ in range(2):
        daily.play("draw " * 499 + "restart").play("draw " * 499 + "restart").play("draw")
        with log_rows_read() as counts:
            assert daily.post("hint").status_code == 200
        read.append(sum(counts))
    assert 0 < read[1] <= read[0] < 600
