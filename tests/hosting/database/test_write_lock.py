"""Waiting for SQLite's write lock."""

import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Timer

import pytest
from django.db import OperationalError, connection, transaction

from accounts.models import Player
from solitaire_site.config.database_url import WAL_BYTES

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL queues its writers"),
]


@pytest.fixture
def other_writer():
    name = connection.settings_dict["NAME"]
    with closing(sqlite3.connect(name, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


def test_a_writer_keeps_looking_until_the_lock_is_free(other_writer):
    looks = []

    def count(execute, sql, *rest):
        looks.append(sql)
        if len(looks) == 5:
            other_writer.rollback()
        return execute(sql, *rest)

    connection.ensure_connection()
    with connection.execute_wrapper(count), transaction.atomic():
        Player.objects.create(guest_key="a")
    assert looks.count("BEGIN IMMEDIATE") == 5
    assert Player.objects.count() == 1


def test_it_gives_up_at_the_timeout(other_writer, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.05)
        with pytest.raises(OperationalError, match="locked"), transaction.atomic():
            pass
    connection.close()


def test_a_lone_statement_still_waits_afterwards(other_writer):
    other_writer.rollback()
    with transaction.atomic():
        Player.objects.create(guest_key="a")
    other_writer.execute("BEGIN IMMEDIATE")
    Timer(0.1, other_writer.rollback).start()
    assert Player.objects.update(listed=False) == 1


def test_a_checkpoint_is_made_only_while_nobody_can_write(monkeypatch):
    name, connect, could_write = connection.settings_dict["NAME"], sqlite3.connect, []

    def connect_aside(database):
        with closing(connect(name, timeout=0)) as rival:
            try:
                could_write.append(bool(rival.execute("BEGIN IMMEDIATE")))
            except sqlite3.OperationalError:
                could_write.append(False)
        return connect(database)

    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
    monkeypatch.setattr(sqlite3, "connect", connect_aside)
    for number in range(100):
        with transaction.atomic():
            Player.objects.create(guest_key=str(number), seed="x" * 200_000)
        assert Path(f"{name}-wal").stat().st_size < 1.1 * WAL_BYTES
    assert set(could_write) == {False}
    assert Player.objects.count() == 100
