"""Waiting for SQLite's one write lock, and making checkpoints while it is held.

SQLite keeps no queue. Its own waiter naps longer and longer, so in a crowd whoever has waited
longest is least likely to be next. Here one who has waited a while looks more often instead.
"""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from django.db import OperationalError

from solitaire_site.config.database_url import WAL_BYTES

_FIRST_MS, _LATER_MS = 33, 3
"""SQLite's first five naps, and its first two."""
_WILL_PASS = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY)


def use_for(connection: Any, **_: Any) -> None:
    if connection.vendor == "sqlite" and _begin not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _begin)  # Others are taken off the end.


def _begin(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any) -> Any:
    if not sql.startswith("BEGIN"):
        return execute(sql, params, many, context)
    wrapper = context["connection"]
    begin = partial(execute, sql, params, many, context)
    result = _wait_for(begin, wrapper)
    if sql == "BEGIN IMMEDIATE" and _checkpoint(wrapper.settings_dict["NAME"]):
        # Only a transaction that begins after the checkpoint starts the log afresh.
        wrapper.connection.rollback()
        result = _wait_for(begin, wrapper)
    return result


def _checkpoint(database: str | Path) -> bool:
    """Copy a long log into the database. The caller holds the write lock.

    SQLite's own checkpoints run beside a writer. Before 3.51.3 that can lose a commit:
    see the WAL-reset bug at sqlite.org/wal.html.
    """
    # With no log, or a full disk, the write itself goes on or reports the fault.
    with suppress(OSError, sqlite3.Error):
        if Path(f"{database}-wal").stat().st_size > WAL_BYTES:
            with closing(sqlite3.connect(database)) as aside:
                _, pages, copied = aside.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            return bool(pages == copied)
    return False


def _wait_for(begin: Callable[[], Any], wrapper: Any) -> Any:
    seconds = wrapper.settings_dict["OPTIONS"].get("timeout", 5)
    until = time.monotonic() + seconds
    wrapper.connection.execute(f"PRAGMA busy_timeout = {_FIRST_MS}")
    try:
        while True:
            try:
                return begin()
            except OperationalError as fault:
                code = getattr(fault.__cause__, "sqlite_errorcode", 0)
                if code not in _WILL_PASS or time.monotonic() > until:
                    raise
                wrapper.connection.execute(f"PRAGMA busy_timeout = {_LATER_MS}")
    finally:
        wrapper.connection.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")
