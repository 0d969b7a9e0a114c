"""What the operator chose, for the pages and mails that speak of it."""

from django.conf import settings
from django.http import HttpRequest


def context(request: HttpRequest) -> dict[str, object]:
    return {"signups_open": not settings.CLOSE_SIGNUPS, "contact": settings.CONTACT_EMAIL}
