"""What the operator chose, for the pages and mails that speak of it."""

from django.conf import settings
from django.http import HttpRequest

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def mail_is_printed() -> bool:
    return settings.EMAIL_BACKEND.endswith(".console.EmailBackend")


def context(request: HttpRequest) -> dict[str, object]:
    return {
        "signups_open": not settings.CLOSE_SIGNUPS,
        "contact": settings.CONTACT_EMAIL,
        "mail_is_printed": mail_is_printed(),
    }


def address(request: HttpRequest) -> str:
    """Where mailed links lead. Never by `Host`, which anyone who asks for a reset can choose."""
    if settings.SITE_URL:
        return settings.SITE_URL.geturl()
    name, port = request.META["SERVER_NAME"], str(request.META["SERVER_PORT"])
    if name in ("0.0.0.0", "::"):
        named = (each for each in settings.ALLOWED_HOSTS if each[0] not in "*.")
        name = next((each for each in named if each not in _LOOPBACK), "localhost")
    elif ":" in name:
        name = f"[{name}]"
    return f"http://{name}" if port == "80" else f"http://{name}:{port}"
