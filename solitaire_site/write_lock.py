"""Waiting for SQLite's one write lock.

SQLite keeps no queue. Its own waiter naps longer and longer, so in a crowd whoever has waited
longest is least likely to be next. Here one who has waited a while looks more often instead.
"""

import sqlite3
import time
from collections.abc import Callable
from typing import Any

from django.db import OperationalError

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
    seconds = wrapper.settings_dict["OPTIONS"].get("timeout", 5)
    until = time.monotonic() + seconds
    wrapper.connection.execute(f"PRAGMA busy_timeout = {_FIRST_MS}")
    try:
        while True:
            try:
                return execute(sql, params, many, context)
            except OperationalError as fault:
                code = getattr(fault.__cause__, "sqlite_errorcode", 0)
                if code not in _WILL_PASS or time.monotonic() > until:
                    raise
                wrapper.connection.execute(f"PRAGMA busy_timeout = {_LATER_MS}")
    finally:
        wrapper.connection.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")
