"""Checks that the secret key is the one that the database goes with.

Another key would sign members out, break challenge links and refuse unsent offline games.
"""

from contextlib import suppress

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.utils.crypto import salted_hmac

from solitaire_site.config.environment import GENERATED_KEY_PREFIX
from solitaire_site.models import KeyFingerprint

WRONG_KEY = (
    "The secret key is not the one that this database was used with.\n"
    "Set SECRET_KEY to that key, or run: solitaire secret_key load FILE\n"
    "FILE comes from `secret_key save`, or is the file secret_key in the old DATA_DIR.\n"
    "If the key is lost, or you mean to change it, run: solitaire secret_key change"
)


def check() -> None:
    """Stop start-up if the key is wrong. The first server to start gives a database its key."""
    own = _fingerprint(settings.SECRET_KEY)
    KeyFingerprint.objects.get_or_create(pk=1, defaults={"value": own})
    if not fits(settings.SECRET_KEY):
        raise ImproperlyConfigured(WRONG_KEY)
    if (unknown := KeyFingerprint.objects.filter(value="")).exists():
        unknown.update(value=own)


def fits(key: str) -> bool:
    stored = KeyFingerprint.objects.values_list("value", flat=True).first()
    if stored == "":
        return _fits_older_database(key)
    return stored in (None, _fingerprint(key))


def fits_unmigrated(key: str) -> bool:
    """Like `fits`, for a database that may still lack tables."""
    tables = connection.introspection.table_names()
    if KeyFingerprint._meta.db_table in tables:
        return fits(key)
    return Session._meta.db_table not in tables or _fits_older_database(key)


def change() -> None:
    """Make the present key the database's."""
    own = _fingerprint(settings.SECRET_KEY)
    KeyFingerprint.objects.update_or_create(pk=1, defaults={"value": own})


def _fingerprint(key: str) -> str:
    return salted_hmac("solitaire_site.secret_key", "", key, algorithm="sha256").hexdigest()


def _fits_older_database(key: str) -> bool:
    """With no fingerprint, the key must have signed one of the sessions, if there are any."""
    if key.startswith(GENERATED_KEY_PREFIX):
        return False  # Such keys are newer than the database.
    signer = signing.TimestampSigner(key=key, salt="django.contrib.sessions.SessionStore")
    sessions = Session.objects.order_by("-expire_date").values_list("session_data", flat=True)
    latest = list(sessions[:1000])
    for data in latest:
        with suppress(signing.BadSignature):
            signer.unsign(data)
            return True
    return not latest
