"""Django's database sessions, which last for a year from their last use."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

_RENEWED_AFTER = timedelta(days=1)
# In plain SQL: Django's own read makes a signed-in move cost a quarter more CPU.
_SELECT = (
    "SELECT session_data, expire_date < %s FROM django_session "
    "WHERE session_key = %s AND expire_date > %s"
)


class SessionStore(db.SessionStore):
    is_due = False
    """It has been read, and was last renewed over a day ago."""

    def load(self) -> dict[str, Any]:
        now, adapt = timezone.now(), connection.ops.adapt_datetimefield_value
        due = now + timedelta(seconds=settings.SESSION_COOKIE_AGE) - _RENEWED_AFTER
        row = None
        # PostgreSQL would refuse some of what a damaged cookie can hold.
        if self.session_key and self.session_key.isalnum() and self.session_key.isascii():
            with connection.cursor() as cursor:
                cursor.execute(_SELECT, [adapt(due), self.session_key, adapt(now)])
                row = cursor.fetchone()
        if row is None:
            self._session_key = None
            return {}
        self.is_due = bool(row[1])
        return self.decode(row[0])

    def renew(self) -> bool:
        """Not save(), which fails the request if another tab has just signed out."""
        stored = self.model.objects.filter(session_key=self.session_key)
        # The reply is good without it, and the next request tries again.
        with suppress(DatabaseError):
            return bool(stored.update(expire_date=self.get_expiry_date()))
        return False


class RenewingMiddleware(SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        is_due = isinstance(session, SessionStore) and session.is_due and not session.modified
        if is_due and response.status_code < 500 and session.renew():  # type: ignore[attr-defined]
            response.set_cookie(
                settings.SESSION_COOKIE_NAME,
                str(session.session_key),
                session.get_expiry_age(),
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite=settings.SESSION_COOKIE_SAMESITE,
            )
        return super().process_response(request, response)
