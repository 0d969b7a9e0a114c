"""What holds for every request: a whole body, safe headers, and a plain reply to an outage."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _

from accounts import site
from accounts.limits import TooFast
from solitaire_site import refusals, views

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_GZIP_FORMAT = 16 + zlib.MAX_WBITS


class GuardMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Under a proxy's "Referrer-Policy: no-referrer", our own forms name no origin. Only the
        # browser can set the second header.
        sender = request.META.get("HTTP_ORIGIN"), request.META.get("HTTP_SEC_FETCH_SITE")
        if sender == ("null", "same-origin"):
            request.META["HTTP_ORIGIN"] = f"{request.scheme}://{request.get_host()}"
        if request.path == "/health/":
            # Before anything checks the host, since a balancer asks by address.
            response = views.health(request)
        else:
            response = _unfit_body(request) or self.get_response(request)
        response.setdefault("Content-Security-Policy", _policy_for(request))
        # Pages are personal, and Back must never show an old table.
        response.setdefault("Cache-Control", "no-store")
        return response

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if isinstance(fault, TooFast):
            return refusals.refusal(429, _("Not so fast"), str(fault), fault.seconds)
        return refusals.for_outage(fault)


def _policy_for(request: HttpRequest) -> str:
    """A form's redirects count as its targets, and a provider may pass a sign-in on to any host."""
    if not (request.path.startswith("/accounts/") and (provider := site.provider())):
        return CONTENT_SECURITY_POLICY
    issuer = urlsplit(provider.issuer)
    targets = f"form-action 'self' https: {issuer.scheme}://{issuer.netloc}"
    return CONTENT_SECURITY_POLICY.replace("form-action 'self'", targets)


class CompressMiddleware(GZipMiddleware):
    """Gzip that sends each piece of a streamed reply at once. Django's own holds them back."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        if not response.streaming:
            return super().process_response(request, response)
        patch_vary_headers(response, ["Accept-Encoding"])
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            response.streaming_content = _compressed(response.streaming_content)
            response["Content-Encoding"] = "gzip"
            del response["Content-Length"]
        return response


def _compressed(pieces: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(level=3, wbits=_GZIP_FORMAT)
    for piece in pieces:
        yield packer.compress(piece) + packer.flush(zlib.Z_SYNC_FLUSH)
    yield packer.flush()


def _unfit_body(request: HttpRequest) -> HttpResponse | None:
    """A refusal if the body is too large or was cut off, which another WSGI server may pass on."""
    length = request.META.get("CONTENT_LENGTH") or ""
    if not length.isdecimal():
        if "HTTP_TRANSFER_ENCODING" in request.META:
            return refusals.refusal(
                411, _("We could not read that"), _("It did not give its length.")
            )
        return None
    if int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return refusals.too_large()
    try:
        return refusals.cut_off() if len(request.body) < int(length) else None
    except UnreadablePostError:
        return refusals.cut_off()
