"""The OIDC_ settings, as allauth takes them."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from accounts.site import is_loopback
from solitaire_site.config import environment

_NAMES = ("OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET", "OIDC_NAME")
_DISCOVERY = "/.well-known/openid-configuration"


def providers() -> dict[str, Any]:
    issuer, client_id, secret, name = map(environment.text, _NAMES)
    missing = [each for each in _NAMES if not environment.text(each)]
    if len(missing) == len(_NAMES):
        return {}
    if missing:
        raise ImproperlyConfigured(
            f"Set {' and '.join(missing)} too, or none of the OIDC_ settings."
        )
    options = {"server_url": _checked(issuer), "oauth_pkce_enabled": True}
    app = {"provider_id": "provider", "name": name, "client_id": client_id, "secret": secret}
    return {"openid_connect": {"APPS": [app | {"settings": options}]}}


def _checked(issuer: str) -> str:
    """The provider's answers are trusted for the connection that they come by."""
    with suppress(ValueError):
        url = urlsplit(issuer)
        is_safe = url.scheme == "https" or (
            url.scheme == "http" and is_loopback(url.hostname or "")
        )
        if url.hostname and is_safe:
            return url.geturl().rstrip("/").removesuffix(_DISCOVERY)
    raise ImproperlyConfigured(
        f"OIDC_ISSUER is {issuer!r}. Set the provider's https address, "
        "like https://accounts.google.com"
    )
