"""Cookie names start with `solitaire_`, because every app on a host shares its cookies.

Browsers may still hold them under their first names, without the prefix. The middleware reads
those, and deletes only the ones that are sure to be ours.
"""

import re
from contextlib import suppress

from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from accounts.visitors import GUEST_COOKIE, LEFT_COOKIE, View, leave_browser
from solitaire_site.sessions import SessionStore, set_session_cookie

_OLD_NAMES = re.compile(r"guest|zone|table-(winnable|random)[13]")
_OLD_LEFT = re.compile(r"[0-9a-f]{16}(\.[0-9a-f]{16})*")


class _MessageCookie(cookie.CookieStorage):
    cookie_name = f"{settings.COOKIE_PREFIX}messages"


class MessageStorage(fallback.FallbackStorage):
    storage_classes = (_MessageCookie, session.SessionStorage)


def old_names_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        cookies = request.COOKIES
        for name in list(filter(_OLD_NAMES.fullmatch, cookies)):
            cookies.setdefault(settings.COOKIE_PREFIX + name, cookies[name])
        if has_left := _OLD_LEFT.fullmatch(cookies.get("left", "")):
            leave_browser(request, cookies["left"].split("."))
        new_key = _move_session(request)

        response = get_response(request)

        if new_key:
            if settings.SESSION_COOKIE_NAME not in response.cookies:
                set_session_cookie(response, new_key)
            response.delete_cookie("sessionid")
        if has_left and LEFT_COOKIE in response.cookies:
            response.delete_cookie("left")
        guest = response.cookies.get(GUEST_COOKIE)
        if guest and not guest.value and cookies.get("guest", "") == cookies.get(GUEST_COOKIE):
            response.delete_cookie("guest")  # The guest has signed in, or deleted their games.
        return response

    return middleware


def _move_session(request: HttpRequest) -> str:
    """Give a session under the old name a new key, because older backups hold the old key."""
    cookies, name = request.COOKIES, settings.SESSION_COOKIE_NAME
    if name in cookies or "sessionid" not in cookies:
        return ""
    # If the disk is full, the old key serves this request, and the next one tries again.
    cookies[name] = cookies["sessionid"]
    with suppress(DatabaseError, UpdateError):
        old = SessionStore(cookies["sessionid"])
        if old.keys():
            cookies[name] = old.replace()
            return cookies[name]
        del cookies[name]  # It belongs to another app, or has ended.
    return ""
