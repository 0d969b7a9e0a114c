"""The two huey queues: in the site's PostgreSQL, or in a file beside its SQLite database."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from huey import Huey, PostgresHuey, SqliteHuey
from huey.serializer import SignedSerializer


def _queue(name: str) -> Huey:
    serializer = SignedSerializer(settings.SECRET_KEY)
    options = {"results": False, "create_tables": False, "serializer": serializer}
    if connection.vendor == "sqlite":
        return SqliteHuey(name, filename=f"{connection.settings_dict['NAME']}-queue", **options)
    # Workers poll, since LISTEN does not pass through PgBouncer.
    return PostgresHuey(name, connection=_connect, blocking=False, **options)


def _connect() -> Any:
    return connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]


def create_tables() -> None:
    if connection.vendor == "sqlite":
        Path(HINTS.storage.filename).touch(0o600)  # Jobs hold face-down cards.
    with connection.wrap_database_errors:
        HINTS.storage.initialize_schema()


HINTS, SEARCHES = _queue("hints"), _queue("searches")
