"""The translations that a page's scripts need, as one script for each language."""

import hashlib
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog


@cache
def _script(language: str) -> bytes:
    with translation.override(language):
        return JavaScriptCatalog(packages=["solitaire_site"]).get(HttpRequest()).content


@cache
def _address(language: str) -> str:
    return reverse("catalogue", args=[language, hashlib.sha256(_script(language)).hexdigest()[:12]])


def address() -> str:
    """For the active language. It is empty for English, which the scripts hold themselves."""
    language = translation.get_language()
    return "" if language == settings.LANGUAGE_CODE else _address(language)


@require_safe
def script(request: HttpRequest, language: str, digest: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponse(_script(language), content_type="text/javascript; charset=utf-8")
    if request.path == _address(language):
        response["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
