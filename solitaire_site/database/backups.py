"""A copy of the whole database that either kind of database can load.

The file is gzipped JSON lines. The first names the migrations that the rows fit. Then each table
has a line with its model and fields, and lines of rows. gzip's own checksum shows any damage.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any

from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from solitaire_site import sessions

FORMAT = "solitaire backup 1"

_BATCH = 2_000
_END = "end"
_HASHED_SESSIONS = ("solitaire_site", "0001_hash_session_keys")
_PLAYER_TABLES = ("accounts_player", "accounts_user")

Migrations = list[tuple[str, str]]
Models = dict[str, type[Model]]


class Refused(Exception):
    """The message is for the operator."""


def write(file: IO[bytes]) -> int:
    """Copy the database as of one moment, without holding up play. Says how many rows."""
    count = 0
    with _snapshot():
        loader = MigrationLoader(connection)
        migrations = sorted(loader.applied_migrations)
        if not migrations:
            raise Refused("This database holds no site. Check DATA_DIR and DATABASE_URL.")
        models = _models(loader, migrations)
        with gzip.open(file, "wt", compresslevel=4, encoding="utf-8") as lines:
            print(json.dumps({"format": FORMAT, "migrations": migrations}), file=lines)
            for label, model in models.items():
                names = [field.attname for field in model._meta.local_concrete_fields]
                print(json.dumps({"model": label, "fields": names}), file=lines)
                rows = model._base_manager.order_by("pk").values_list(*names).iterator(_BATCH)
                if label == "sessions.Session" and _HASHED_SESSIONS not in migrations:
                    rows = ((sessions.hashed(key), *rest) for key, *rest in rows)
                while batch := list(islice(rows, _BATCH)):
                    # str() keeps the microseconds that Django's own encoder cuts.
                    print(json.dumps(batch, default=str, separators=(",", ":")), file=lines)
                    count += len(batch)
            print(json.dumps(_END), file=lines)
    return count


def restore(file: IO[bytes]) -> int:
    """Load a backup into a database with no players: all of it, or nothing."""
    entries = _entries(file)
    header = next(entries)
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise Refused("This is not a file that `backup` wrote. Nothing was restored.")
    migrations = [(app, name) for app, name in header["migrations"]]
    executor = MigrationExecutor(connection)
    models = _models(executor.loader, migrations)
    _refuse_players()
    executor.migrate(_targets(executor.loader, migrations))
    try:
        with transaction.atomic():
            _clear(models)
            if connection.vendor == "postgresql":
                # The first release's index folds more letters here than on SQLite, and would
                # refuse Émile beside émile. The migrations that follow drop it anyway.
                _run(["DROP INDEX IF EXISTS name_unique_in_any_case"])
            count = _load(models, entries)
            _run(connection.ops.sequence_reset_sql(no_style(), list(models.values())))
    except (DataError, IntegrityError) as fault:
        raise Refused(f"The database refused a row, so nothing was restored: {fault}") from fault
    if connection.vendor == "postgresql":
        _run(["ANALYZE"])
    return count


@contextmanager
def _snapshot() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with transaction.atomic():
            _run(["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"])
            yield
        return
    # Not atomic(), which would take SQLite's one write lock.
    _run(["BEGIN DEFERRED"])
    try:
        yield
    finally:
        _run(["ROLLBACK"])


def _models(loader: MigrationLoader, migrations: Migrations) -> Models:
    """The models as they were after these migrations, so that old rows fit them."""
    if unknown := [key for key in migrations if key not in loader.disk_migrations]:
        raise Refused(f"The data is from a newer version ({'.'.join(unknown[0])}). Upgrade first.")
    apps = loader.project_state([key for key in migrations if key in loader.graph.nodes]).apps
    models = apps.get_models(include_auto_created=True)
    return {m._meta.label: m for m in models if m._meta.managed and not m._meta.proxy}


def _targets(loader: MigrationLoader, migrations: Migrations) -> list[tuple[str, str | None]]:
    latest = dict(sorted(migrations))
    return [(app, latest.get(app)) for app in sorted(loader.migrated_apps)]


def _entries(file: IO[bytes]) -> Iterator[Any]:
    """Each line, and then a refusal unless the file was whole."""
    damaged = Refused("The file is damaged, cut short or not a backup. Nothing was restored.")
    entry = None
    try:
        with gzip.open(file, "rt", encoding="utf-8") as lines:
            for line in lines:
                if (entry := json.loads(line)) != _END:
                    yield entry
    except (OSError, EOFError, ValueError, zlib.error) as fault:
        raise damaged from fault
    if entry != _END:
        raise damaged


def _refuse_players() -> None:
    with connection.cursor() as cursor:
        for table in set(_PLAYER_TABLES) & set(connection.introspection.table_names()):
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                raise Refused(
                    "This database already has players, so it is left as it is. "
                    "Point DATA_DIR or DATABASE_URL at a new one."
                )


def _clear(models: Models) -> None:
    """Make room: a new site has its own permissions and dailies."""
    if connection.vendor == "postgresql":
        _run([f"LOCK TABLE {', '.join(_PLAYER_TABLES)}"])
    _refuse_players()  # Again, now that nobody can join.
    _run(connection.ops.sql_flush(no_style(), [m._meta.db_table for m in models.values()]))


def _load(models: Models, entries: Iterator[Any]) -> int:
    count = 0
    try:
        for entry in entries:
            if isinstance(entry, dict):
                meta = models[entry["model"]]._meta
                by_name = {field.attname: field for field in meta.local_concrete_fields}
                fields = [by_name[name] for name in entry["fields"]]
            else:
                _insert(meta.db_table, fields, entry)
                count += len(entry)
    except Exception:
        # Damage can look like a bad row before the checksum at the end is reached.
        for _ in entries:
            pass
        raise
    return count


def _insert(table: str, fields: Sequence["Field[Any, Any]"], batch: list[list[Any]]) -> None:
    database = transaction.get_connection()
    quote = database.ops.quote_name
    target = f"{quote(table)} ({', '.join(quote(str(field.column)) for field in fields)})"
    rows = (
        [
            field.get_db_prep_save(field.to_python(value), database)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in batch
    )
    with database.cursor() as cursor, database.wrap_database_errors:
        if database.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            marks = ", ".join(["%s"] * len(fields))
            cursor.executemany(f"INSERT INTO {target} VALUES ({marks})", list(rows))


def _run(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
