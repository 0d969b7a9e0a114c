"""Django's usual password hash, worked out where a crowd that signs in delays no move."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.hashers import PBKDF2PasswordHasher

_NICENESS = 5
"""Below serving, and above the thinkers."""


class QueuedHasher(PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return _queue.submit(super().encode, password, salt, iterations).result()


def _give_way() -> None:
    if sys.platform == "linux":  # Elsewhere this would slow the whole process.
        os.nice(_NICENESS)


def _open_queue() -> None:
    global _queue
    _queue = ThreadPoolExecutor(1, "hashing", _give_way)


_queue: ThreadPoolExecutor
_open_queue()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_open_queue)
