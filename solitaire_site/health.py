"""Whether this server can take a move."""

import secrets
import time
from contextlib import suppress

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import RateWindow
from games.jobs import worker
from solitaire_site import secret_key

TROUBLE_SECONDS = 10
_WRITE_EVERY = 1

_next_write = 0.0


def report(trouble: str) -> None:
    """Fail the check in every worker for a while. An empty file needs no room on the disk."""
    with suppress(OSError):
        (settings.TROUBLE_DIR / trouble).touch()


def troubles() -> list[str]:
    """What is wrong. It raises if the database cannot be written to."""
    _try_database()
    if not secret_key.fits(settings.SECRET_KEY):
        return ["The secret key is not the database's"]
    is_deserted = settings.USE_WORKERS and not worker.any_answers()
    return ["No worker answers"] * is_deserted + [
        file.name
        for file in sorted(settings.TROUBLE_DIR.glob("*"))
        if abs(time.time() - file.stat().st_mtime) < TROUBLE_SECONDS
    ]


def _try_database() -> None:
    global _next_write
    if time.monotonic() < _next_write:
        RateWindow.objects.exists()  # Anyone may ask, and must not keep the writers waiting.
        return
    with transaction.atomic():
        RateWindow.objects.create(key=secrets.token_hex(), ends_at=timezone.now()).delete()
    _next_write = time.monotonic() + _WRITE_EVERY
