import os
import sys
import threading

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.utils.module_loading import import_string

from accounts.auth import hashing
from solitaire_site import settings


def test_stored_hashes_are_djangos_own():
    ours, usual = import_string(settings.PASSWORD_HASHERS[0])(), PBKDF2PasswordHasher()
    stored = usual.encode("sésame", "salt", 10)
    assert ours.encode("sésame", "salt", 10) == stored
    assert ours.verify("sésame", stored)
    assert not ours.verify("sesame", stored)
    assert ours.iterations == usual.iterations


@pytest.mark.skipif(sys.platform != "linux", reason="Only there has a thread its own priority")
def test_only_the_hashing_gives_way():
    def niceness():
        return os.getpriority(os.PRIO_PROCESS, threading.get_native_id())

    before = niceness()
    assert hashing._queue.submit(niceness).result() == min(before + 5, 19)
    assert niceness() == before
