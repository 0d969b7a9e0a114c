"""Refusals that need no request and no database, so that they can always be given."""

import logging

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from solitaire_site import health

logger = logging.getLogger(__name__)

# SQLite's and PostgreSQL's codes for a disk that is full or failing, and for a read-only copy.
_CANNOT_WRITE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "53100", "58030", "25006")


def refusal(status: int, title: str, reason: str, retry_after: int | None = None) -> HttpResponse:
    page = render_to_string("error.html", {"title": title, "reason": reason})
    response = HttpResponse(page, status=status, headers={"Cache-Control": "no-store"})
    if retry_after is not None:
        response["Retry-After"] = retry_after
    return response


def too_large() -> HttpResponse:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    return refusal(
        413, _("That is too much"), _("You can send at most {limit} KB.").format(limit=limit)
    )


def cut_off() -> HttpResponse:
    return refusal(408, _("That did not all arrive"), _("Nothing was changed. Please try again."))


def outage() -> HttpResponse:
    return refusal(503, _("Back in a moment"), _("Your games are safe. Try again soon."), 1)


def for_outage(fault: BaseException | None) -> HttpResponse | None:
    """The reply to a database that is away or full, once that is logged. None for other faults."""
    cause = fault and fault.__cause__
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code.startswith(_CANNOT_WRITE):
        logger.error("The database cannot be written to. Is its disk full? It says: %s", fault)
        health.report("The database cannot be written to")
    elif isinstance(fault, OperationalError | InterfaceError):
        logger.error("The database did not answer: %s", fault)
    else:
        return None
    return outage()
