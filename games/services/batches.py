"""Deleting many rows without making a move wait."""

import time
from typing import Any

from django.db.models import QuerySet

ROWS = 500
_PAUSE_SECONDS = 0.05
"""SQLite keeps no queue for its lock, so a move that waits needs a gap to find."""


def delete_in_batches(rows: QuerySet[Any]) -> None:
    while keys := list(rows.values_list("pk", flat=True)[:ROWS]):
        rows.filter(pk__in=keys).delete()
        time.sleep(_PAUSE_SECONDS)
