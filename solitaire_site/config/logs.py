"""Keeping the log to what an operator should read."""

import logging
import re
from http import HTTPStatus

QUIET_SECONDS = 10

# An outage or a scanner makes these say the same thing for every request.
_REPETITIVE = (
    "django.security",
    "accounts.auth.adapter",
    "accounts.auth.provider",
    "games.jobs.worker",
    "solitaire_site.refusals",
    "solitaire_site.serving.front",
)


_LINK_KEY = re.compile(
    r"(/accounts/(?:password/reset/key|confirm-email)/)[^/\s\"]+|(/login/callback/\?)[^\s\"]+"
)


class NoLinkKeys(logging.Filter):
    """Cuts the key out of a mailed link or a provider's reply, since it may sign its holder in."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _LINK_KEY.sub(r"\1\2...", record.getMessage()), None
        return True


class WorthReading(logging.Filter):
    """Drops routine refusals, and lets each repetitive message through once in a while."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[tuple[str, str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name == "django.request":
            # The middleware logs the cause of a 503.
            status = getattr(record, "status_code", HTTPStatus.INTERNAL_SERVER_ERROR)
            return status == HTTPStatus.INTERNAL_SERVER_ERROR
        if record.name.startswith("django.security"):
            record.exc_info = None  # The fault is the visitor's, so the traceback tells nothing.
        if record.name.startswith(_REPETITIVE):
            source = (record.name, record.pathname, record.lineno)
            # With a bound on both sides, for a clock that is set back.
            if 0 < self._quiet_until.get(source, 0) - record.created <= QUIET_SECONDS:
                return False
            self._quiet_until[source] = record.created + QUIET_SECONDS
        return True
