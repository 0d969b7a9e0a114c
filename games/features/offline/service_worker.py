"""Serves the service worker and the two pages that it keeps. None of them names a player."""

import hashlib
import json
from functools import cache, wraps
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, override
from django.views.decorators.http import require_safe

from accounts import catalogue
from accounts.forms import SettingsForm
from accounts.languages import names_nobody
from accounts.models import Player
from accounts.preferences import CHOICES, Preferences
from accounts.visitors import View
from games.engine import PLACE_NAMES
from games.features.table.markup import blank_cards_html

WORKER = "built/worker.js"
FILES = (
    *(f"built/{name}.css" for name in ("site", "page", "table")),
    *(f"built/{name}.js" for name in ("site", "table", "faces", "offline", "offline-table")),
    *(f"img/back-{name}.svg" for name in CHOICES["back"]),
    *("img/icon.svg", "icons.svg", "felt.svg", "django_htmx/htmx-2.min.js"),
)
_PRELOADED = {
    "style": ("built/site.css", "built/table.css"),
    "script": ("django_htmx/htmx-2.min.js", "built/table.js", "built/faces.js"),
    "image": ("felt.svg",),
}


class Edition(NamedTuple):
    name: str
    """It changes with any byte that is kept, and so makes browsers fetch them all again."""
    table: str
    no_network: str


@cache
def _edition(_language: str) -> Edition:
    context = {
        "offline": True,
        "preferences": Preferences(),
        "form": SettingsForm(Player()),
        "places": PLACE_NAMES,
        "table": blank_cards_html(),
    }
    table = render_to_string("offline/table.html", context)
    no_network = render_to_string("offline/no_network.html", {"preferences": Preferences()})
    digest = hashlib.sha256(f"{table}{no_network}".encode())
    for name in (WORKER, *FILES):
        digest.update(Path(str(finders.find(name))).read_bytes())
    return Edition(digest.hexdigest()[:16], table, no_network)


def edition() -> Edition:
    if settings.DEBUG:
        _edition.cache_clear()
    return _edition(get_language())


def in_named_language(view: View) -> View:
    """The query names it, since a browser may ask for a worker in another than its page's."""

    @names_nobody
    @require_safe
    @wraps(view)
    def named(request: HttpRequest) -> HttpResponse:
        asked = request.GET.get("language")
        with override(asked if asked in dict(settings.LANGUAGES) else get_language()):
            return view(request)

    return named


@in_named_language
def script(request: HttpRequest) -> HttpResponse:
    """The worker's script. It is at the root, since a worker serves only addresses under it."""
    kept = {
        "edition": edition().name,
        "table": reverse("offline"),
        "noNetwork": reverse("no_network"),
        "files": list(filter(None, [*map(static, FILES), catalogue.address()])),
        "preloads": ", ".join(
            f"<{static(name)}>; rel=preload; as={kind}"
            for kind, names in _PRELOADED.items()
            for name in names
        ),
    }
    text = f"self.kept = {json.dumps(kept)};\nimportScripts({json.dumps(static(WORKER))});\n"
    return HttpResponse(text, content_type="text/javascript")


def _page(text: str) -> HttpResponse:
    return HttpResponse(
        text, headers={"Offline-Edition": edition().name, "X-Robots-Tag": "noindex"}
    )


@in_named_language
def table(request: HttpRequest) -> HttpResponse:
    return _page(edition().table)


@in_named_language
def no_network(request: HttpRequest) -> HttpResponse:
    return _page(edition().no_network)
