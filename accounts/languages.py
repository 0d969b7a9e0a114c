"""The language that a player chose.

It is one of their settings. A cookie repeats it for Django's LocaleMiddleware, so that a move is
answered without reading the player, and an outage without the database.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from accounts.models import Player, User
from accounts.visitors import GUEST_COOKIE, View, player_of

_CHOSEN = "accounts.language"
_V = TypeVar("_V", bound=Callable[..., HttpResponse])


def chosen_by(player: Player | None) -> str:
    """Empty if they follow their browser, or if the site no longer has their language."""
    language = player.preferences.language if player else ""
    return language if language in dict(settings.LANGUAGES) else ""


def of_user(user: User | None) -> str:
    """For their mail and the pages that it links to, where they may not be signed in."""
    player = Player.objects.filter(user=user).first() if user else None
    return chosen_by(player) or translation.get_language()


def follow(request: HttpRequest, player: Player | None) -> None:
    """Speak the player's language from now on in this browser. With None, speak the browser's."""
    request.META[_CHOSEN] = request.COOKIES[settings.LANGUAGE_COOKIE_NAME] = chosen_by(player)
    translation.activate(translation.get_language_from_request(request))


def rank_letters() -> str:
    # Translators: The letters on the jack, queen and king. The cards have art for J Q K, B D K and
    # V D R: see static/css/base/ranks.css.
    return translation.pgettext("rank letters", "J Q K")


def names_nobody(view: _V) -> _V:
    """Marks a page that is the same for every player, and so reads none."""
    view.names_nobody = True  # type: ignore[attr-defined]
    return view


class ChosenLanguageMiddleware:
    """Each page brings the cookie up to date, so a choice reaches the player's other devices."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        name = settings.LANGUAGE_COOKIE_NAME
        had_cookie = name in request.COOKIES
        # A script names its page's language, since another tab may have changed the cookie.
        if (of_page := request.headers.get("Content-Language")) in dict(settings.LANGUAGES):
            translation.activate(of_page)
        response = self.get_response(request)
        if language := request.META.get(_CHOSEN):
            age = settings.SESSION_COOKIE_AGE
            response.set_cookie(
                name, language, age, secure=settings.HTTPS, httponly=True, samesite="Lax"
            )
        elif language == "" and had_cookie:
            response.delete_cookie(name, samesite="Lax")
        return response

    def process_view(self, request: HttpRequest, view: View, *_: Any) -> None:
        cookies = (GUEST_COOKIE, settings.SESSION_COOKIE_NAME, settings.LANGUAGE_COOKIE_NAME)
        is_known = any(name in request.COOKIES for name in cookies)
        is_page = request.path.endswith("/") and "HX-Request" not in request.headers
        if request.method == "GET" and is_page and is_known and not hasattr(view, "names_nobody"):
            follow(request, player_of(request))
