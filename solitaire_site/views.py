"""Small replies that are no part of the game: for monitors, crawlers, home screens and faults."""

import sys

from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, get_language_bidi
from django.utils.translation import gettext as _
from django.views import defaults
from django.views.decorators.http import require_safe

from accounts.limits import runs_in
from solitaire_site import refusals
from solitaire_site.health import troubles


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Rendered without the request, whose host may be the very fault.
    return HttpResponse(render_to_string("400.html"), status=400)


def server_error(request: HttpRequest) -> HttpResponse:
    # An outage that a middleware meets comes here, and not to process_exception().
    return refusals.for_outage(sys.exception()) or defaults.server_error(request)


@runs_in("health")
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        found = troubles()
    except Error as fault:
        refusals.for_outage(fault)
        found = ["The database cannot be used"]
    if found:
        return JsonResponse({"status": "failing", "troubles": found}, status=503)
    return JsonResponse({"status": "ok"})


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    private = ("accounts", "admin", "deal", "games", "language", "me", "settings", "simple")
    lines = ["User-agent: *", *(f"Disallow: /{path}/" for path in private)]
    lines.append(f"Sitemap: {request.build_absolute_uri('/sitemap.xml')}\n")
    return HttpResponse("\n".join(lines), content_type="text/plain")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"img/{file}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for file, size, purpose in (
            ("icon-192", 192, "any"),
            ("icon-512", 512, "any"),
            ("icon-maskable-512", 512, "maskable"),
        )
    ]
    fields = {
        "name": _("Solitaire"),
        "short_name": _("Solitaire"),
        "description": _("Klondike solitaire, with deals that you can win and a daily deal."),
        "lang": get_language(),
        "dir": "rtl" if get_language_bidi() else "ltr",
        "id": "/",
        # An iPhone gives the installed app cookies of its own, so it must be told again.
        "start_url": f"{reverse('simple')}?installed" if "simple" in request.GET else "/",
        "scope": "/",
        "display": "standalone",
        "background_color": "#14603f",
        "theme_color": "#0c3f2a",
        "icons": icons,
    }
    return JsonResponse(fields, content_type="application/manifest+json")
