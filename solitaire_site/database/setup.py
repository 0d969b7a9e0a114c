"""What the commands that set up or copy the database have in common."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from games.jobs import queues
from solitaire_site import secret_key

_MIGRATION_LOCK = 53


@contextmanager
def reachable() -> Iterator[None]:
    """Say plainly why the database cannot be used, and leave no connection open."""
    try:
        connection.ensure_connection()
        yield
    except DatabaseError as fault:
        remedy = "Check that it runs and that DATABASE_URL is right."
        if connection.vendor == "sqlite":
            remedy = f"Check that {connection.settings_dict['NAME']} is sound and can be written."
        reason = " ".join(str(fault).split())
        raise CommandError(f"Cannot use the database: {reason}\n{remedy}") from fault
    finally:
        connection.close()


def prepare(and_then: Callable[[], object] = lambda: None) -> None:
    """Migrate, and check the secret key. Processes that share a data folder take turns."""
    with (settings.DATA_DIR / "start.lock").open("wb") as turn:
        locks.lock(turn, locks.LOCK_EX)
        migrate()
        with reachable():
            secret_key.check()
        and_then()


def migrate() -> None:
    with reachable(), _turn_to_migrate():
        call_command("migrate", interactive=False, verbosity=0)
        queues.create_tables()


@contextmanager
def _turn_to_migrate() -> Iterator[None]:
    """Machines that start together take turns, so each migration runs once."""
    if connection.vendor != "postgresql":
        yield
        return
    # A transaction's lock: behind PgBouncer, a session's would outlive this process.
    with closing(connection.copy()) as aside, aside.cursor() as cursor:
        while True:
            cursor.execute("BEGIN")
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
            if cursor.fetchone()[0]:
                break
            cursor.execute("ROLLBACK")  # The machine whose turn it is may need this connection.
            time.sleep(0.2)
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield
