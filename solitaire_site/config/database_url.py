"""Turns DATABASE_URL into Django's database settings, or refuses it with a remedy."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from django.core.exceptions import ImproperlyConfigured

from solitaire_site import private_files

WAL_BYTES = 4 * 1024 * 1024
"""SQLite's write-ahead log is due for a checkpoint when it is longer than this."""


def parse(url: str, data_dir: Path) -> dict[str, Any]:
    if not url:
        return _sqlite(data_dir / "db.sqlite3")
    if url.startswith("sqlite:"):
        return _sqlite(_sqlite_path(url))
    return _postgresql(url)


def _sqlite_path(url: str) -> Path:
    path = url.removeprefix("sqlite:///")
    if path in (url, "", ":memory:") or "?" in path or "#" in path:
        raise ImproperlyConfigured(
            "DATABASE_URL must name an SQLite file, with no options. Write it like "
            "sqlite:///cards.db (in the current folder) or sqlite:////var/lib/cards.db"
        )
    return Path(unquote(path)).resolve()


def _sqlite(path: Path) -> dict[str, Any]:
    # Made here, because SQLite would let everyone read it. Its other files take its mode.
    with suppress(OSError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    for suffix in ("", "-wal", "-shm"):
        private_files.restrict(Path(f"{path}{suffix}"))
    pragmas = (
        "journal_mode=WAL",
        "synchronous=FULL",
        "mmap_size=1073741824",  # The board reads rows from all over the file.
        "wal_autocheckpoint=0",  # write_lock.py does the checkpoints.
        f"journal_size_limit={WAL_BYTES}",
    )
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Writers must queue from the start of a transaction, or they fail when they meet.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "; ".join(f"PRAGMA {each}" for each in pragmas),
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    # Imported here to spare an SQLite site the time and memory.
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    given: dict[str, Any] = {}
    if url.startswith(("postgres://", "postgresql://")):
        with suppress(ProgrammingError, UnicodeError):  # Its message could hold the password.
            given = conninfo_to_dict(url)
    name, host, port = (given.pop(part, "") for part in ("dbname", "host", "port"))
    # A bare / or @ in the password moves the rest of it into these three.
    if not name or "@" in name + host or port.strip("0123456789,"):
        raise ImproperlyConfigured(
            "DATABASE_URL cannot be used. Write it like postgres://user:password@host:5432/name, "
            "with special characters percent-encoded (%2F for /, %40 for @, %25 for %) and only "
            "PostgreSQL's own options, such as ?sslmode=require. Or unset it to use SQLite."
        )
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": name,
        "HOST": host,
        "PORT": port,
        "USER": given.pop("user", ""),
        "PASSWORD": given.pop("password", ""),
        # Not psycopg's pool, which backs off for seconds when PostgreSQL has restarted.
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 15_000}
        | given,
    }
