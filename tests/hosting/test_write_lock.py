"""Waiting for SQLite's write lock."""

import sqlite3
from contextlib import closing
from threading import Timer

import pytest
from django.db import OperationalError, connection, transaction

from accounts.models import Player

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
