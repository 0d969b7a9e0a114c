"""Django's database sessions, stored under a hash of their key, and renewed as they are used."""

import hashlib
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import DatabaseError, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

_RENEWED_AFTER = timedelta(days=1)
_REPLACED_LASTS = timedelta(days=1)
_REPLACES = "replaces"
# In plain SQL: Django's own read makes a signed-in move cost a quarter more CPU.
_SELECT = (
    "SELECT session_data, expire_date < %s FROM django_session "
    "WHERE session_key = %s AND expire_date > %s"
)


def hashed(key: str) -> str:
    """What the database holds in place of a key, so that a copy of it signs nobody in."""
    return hashlib.sha256(key.encode()).hexdigest()[:40]


class SessionStore(db.SessionStore):
    """Only the synchronous methods know of the hash. The site calls no others."""

    is_due = False
    """It has been read, is a member's, and was last renewed over a day ago."""

    def load(self) -> dict[str, Any]:
        now, adapt = timezone.now(), connection.ops.adapt_datetimefield_value
        due = now + timedelta(seconds=settings.SESSION_COOKIE_AGE) - _RENEWED_AFTER
        row = None
        if self.session_key:
            with connection.cursor() as cursor:
                cursor.execute(_SELECT, [adapt(due), hashed(self.session_key), adapt(now)])
                row = cursor.fetchone()
        if row is None:
            self._session_key = None
            return {}
        held: dict[str, Any] = self.decode(row[0])
        self.is_due = bool(row[1]) and SESSION_KEY in held
        return held

    def exists(self, session_key: str | None) -> bool:
        return super().exists(hashed(session_key or ""))

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        row = super().create_model_instance(data)
        row.session_key = hashed(row.session_key)
        return row

    def delete(self, session_key: str | None = None) -> None:
        if key := session_key or self.session_key:
            super().delete(hashed(key))

    def flush(self) -> None:
        if replaced := self.get(_REPLACES):
            super().delete(replaced)
        super().flush()

    def renew(self) -> bool:
        """Extend the session. Not by save(), which fails if another tab has just signed out."""
        stored = self.model.objects.filter(session_key=hashed(str(self.session_key)))
        # The reply is good without it, and the next request tries again.
        with suppress(DatabaseError):
            return bool(stored.update(expire_date=self.get_expiry_date()))
        return False

    def replace(self) -> str:
        """Copy the session to a new key, and return that.

        The old key works for one more day, in case the reply with the new one is lost.
        """
        old_key = str(self.session_key)
        if _REPLACES in self:
            return old_key
        # Tabs that arrive together work out the same new key, so one sign-out ends them all.
        new_key = salted_hmac("session successor", old_key, algorithm="sha256").hexdigest()[:32]
        copy, end = SessionStore(new_key), timezone.now() + _REPLACED_LASTS
        copy._session_cache = {**self, _REPLACES: hashed(old_key)}  # type: ignore[attr-defined]
        copy.set_expiry(None)
        with transaction.atomic():
            row = copy.create_model_instance(dict(copy))
            self.model.objects.bulk_create([row], ignore_conflicts=True)
            self.set_expiry(min(end, self.get_expiry_date()))
            self.save()
        return new_key


def set_session_cookie(response: HttpResponse, key: str) -> None:
    response.set_cookie(
        settings.SESSION_COOKIE_NAME,
        key,
        settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite=settings.SESSION_COOKIE_SAMESITE,
    )


class RenewingMiddleware(SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        is_due = isinstance(session, SessionStore) and session.is_due and not session.modified
        if is_due and response.status_code < 500 and session.renew():  # type: ignore[attr-defined]
            set_session_cookie(response, str(session.session_key))
        return super().process_response(request, response)
