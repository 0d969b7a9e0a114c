"""Files that only their owner may read: the database, the secret key and backups."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.core.files import locks

_DRAFT_PREFIX, _DRAFT_SUFFIX = "solitaire-draft-", ".part"


def restrict(path: Path) -> None:
    """Take away other users' access, if the file exists and its disk has modes."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


@contextmanager
def writing(path: Path) -> Iterator[IO[bytes]]:
    """Write a file that appears only once it is complete."""
    _clear_drafts(path.parent)
    handle, name = tempfile.mkstemp(_DRAFT_SUFFIX, _DRAFT_PREFIX, path.parent)
    try:
        with os.fdopen(handle, "wb") as draft:
            locks.lock(draft, locks.LOCK_EX)
            yield draft
            draft.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def _clear_drafts(folder: Path) -> None:
    """Delete what killed writers left. A live writer holds a lock on its draft."""
    for path in folder.glob(f"{_DRAFT_PREFIX}*{_DRAFT_SUFFIX}"):
        with suppress(OSError):
            with path.open("ab") as draft:
                is_left = locks.lock(draft, locks.LOCK_EX | locks.LOCK_NB)
            if is_left:
                path.unlink()
