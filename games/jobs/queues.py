"""The two huey queues: in the site's PostgreSQL, or in a file beside its SQLite database."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from django.conf import settings
from django.db import OperationalError, connection
from huey import Huey, PostgresHuey, SqliteHuey
from huey.serializer import SignedSerializer

T = TypeVar("T")


def _queue(name: str) -> Huey:
    serializer = SignedSerializer(settings.SECRET_KEY)
    options = {"results": False, "create_tables": False, "serializer": serializer}
    if connection.vendor == "sqlite":
        return SqliteHuey(name, filename=f"{connection.settings_dict['NAME']}-queue", **options)
    # Workers poll, since LISTEN does not pass through PgBouncer.
    return PostgresHuey(name, connection=_connect, blocking=False, **options)


def _connect() -> Any:
    return connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]


def reconnecting(call: Callable[[], T]) -> T:
    """Use a queue. huey connects again only after it has met a dead connection."""
    wrapped = connection.wrap_database_errors(call)
    try:
        return cast(T, wrapped())
    except OperationalError:
        return cast(T, wrapped())


def create_tables() -> None:
    if connection.vendor == "sqlite":
        Path(HINTS.storage.filename).touch(0o600)  # Jobs hold face-down cards.
    with connection.wrap_database_errors:
        HINTS.storage.initialize_schema()


HINTS, SEARCHES = _queue("hints"), _queue("searches")
