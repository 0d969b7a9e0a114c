"""What the operator chose, for the pages and mails that speak of it."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Literal, NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def mail(request: HttpRequest) -> Literal["sent", "printed", "off"]:
    """What happens to mail. It holds links that sign people in, so few sites may print it."""
    if settings.EMAIL_BACKEND.endswith(".console.EmailBackend"):
        return "printed" if _is_private(request) else "off"
    return "off" if settings.EMAIL_BACKEND.endswith(".dummy.EmailBackend") else "sent"


def _is_private(request: HttpRequest) -> bool:
    """Whether only this machine can reach the site."""
    if settings.ALLAUTH_TRUSTED_PROXY_COUNT or "X-Forwarded-For" in request.headers:
        return False
    return all(map(is_loopback, [request.META["SERVER_NAME"], *settings.ALLOWED_HOSTS]))


class Provider(NamedTuple):
    """Of OpenID Connect."""

    name: str
    issuer: str


def provider() -> Provider | None:
    apps = settings.SOCIALACCOUNT_PROVIDERS.get("openid_connect", {}).get("APPS")
    return Provider(apps[0]["name"], apps[0]["settings"]["server_url"]) if apps else None


def passkey_domain() -> str:
    """Empty where browsers refuse passkeys: on an IP address, and on http away from localhost."""
    name = str(settings.SITE_URL.hostname) if settings.SITE_URL else "localhost"
    with suppress(ValueError):
        ip_address(name)
        return ""
    return name if settings.HTTPS or name == "localhost" else ""


def has_passkeys(request: HttpRequest) -> bool:
    """They work only under that domain, and the site may answer to others too."""
    return split_domain_port(request.get_host())[0] == passkey_domain()


def context(request: HttpRequest) -> dict[str, object]:
    return {
        "signups_open": not settings.CLOSE_SIGNUPS,
        "contact": settings.CONTACT_EMAIL,
        "mail": lambda: mail(request),
        "has_passkeys": lambda: has_passkeys(request),
        "sign_in_provider": provider(),
    }


def address(request: HttpRequest) -> str:
    """Where mailed links lead. Never by `Host`, which anyone who asks for a reset can choose."""
    if settings.SITE_URL:
        return settings.SITE_URL.geturl()
    name, port = request.META["SERVER_NAME"], str(request.META["SERVER_PORT"])
    if name in ("0.0.0.0", "::"):
        named = (each for each in settings.ALLOWED_HOSTS if each[0] not in "*.")
        name = next((each for each in named if not is_loopback(each)), "localhost")
    elif ":" in name:
        name = f"[{name}]"
    return f"http://{name}" if port == "80" else f"http://{name}:{port}"


def is_loopback(host: str) -> bool:
    """Whether this name or address means this machine alone."""
    with suppress(ValueError):
        return ip_address(host.strip("[]")).is_loopback
    return host == "localhost"
