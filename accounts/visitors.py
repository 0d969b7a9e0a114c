"""Finds the player behind a request. A guest gets a row only at their first change."""

import hashlib
import re
from collections.abc import Callable
from secrets import token_urlsafe
from typing import NamedTuple
from urllib.parse import unquote
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from accounts.models import FormerGuest, Player, User

GUEST_COOKIE = f"{settings.COOKIE_PREFIX}guest"
ZONE_COOKIE = f"{settings.COOKIE_PREFIX}zone"
LEFT_COOKIE = f"{settings.COOKIE_PREFIX}left"

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_PLAYER, _SET_COOKIE, _LEFT = "accounts.player", "accounts.set_cookie", "accounts.left"

View = Callable[[HttpRequest], HttpResponse]


class PlayerGone(Http404):
    """The player signed in, or was deleted, while this request was on its way."""


def _key_for(token: str) -> str:
    # Hashed, so that a copy of the database opens nobody's games.
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def tag_of(seed: str) -> str:
    """The public name under which a browser keeps a player's offline games."""
    return hashlib.sha256(f"tag.{seed}".encode()).hexdigest()[:16]


def guest_key(request: HttpRequest) -> str | None:
    token = request.COOKIES.get(GUEST_COOKIE, "")
    return _key_for(token) if _TOKEN.fullmatch(token) else None


def player_of(request: HttpRequest) -> Player:
    """The visitor's player, which is unsaved for a guest who has only looked."""
    if _PLAYER not in request.META:
        request.META[_PLAYER] = _find_player(request)
    player: Player = request.META[_PLAYER]
    return player


def _find_player(request: HttpRequest) -> Player:
    if request.user.is_authenticated and (player := _player_for(request.user)):
        return player
    if SESSION_KEY in request.session:
        # Its user was deleted or shut out, and would keep this guest from their games.
        request.session.flush()
    key = guest_key(request)
    stored = Player.objects.filter(guest_key=key).first() if key else None
    is_known = stored or (key and not _is_former(key))
    token = request.COOKIES[GUEST_COOKIE] if is_known else token_urlsafe(32)
    request.META[_SET_COOKIE] = token
    key = _key_for(token)
    return stored or Player(guest_key=key, seed=key)


def _player_for(user: User) -> Player | None:
    """None if the user has just been deleted."""
    player = Player.objects.filter(user=user).first()
    if player is None:
        with transaction.atomic():
            if not User.objects.select_for_update(no_key=True).filter(pk=user.pk).first():
                return None
            player = Player.objects.get_or_create(user=user)[0]
    player.user = user
    return player


def _is_former(key: str | None) -> bool:
    return FormerGuest.objects.filter(guest_key=key).exists()


def locked(player: Player) -> Player:
    """The player's row, stored if need be and held until the transaction ends. May raise Gone.

    Whatever adds to a player, merges or deletes them takes this lock before any other.
    """
    rows = Player.objects.select_for_update(no_key=True)
    if player.pk:
        if row := rows.filter(pk=player.pk, guest_key=player.guest_key).first():
            return row
        raise PlayerGone
    with transaction.atomic():
        fresh = Player(guest_key=player.guest_key, seed=player.seed)
        Player.objects.bulk_create([fresh], ignore_conflicts=True)
        row = rows.filter(guest_key=fresh.guest_key).first()
        # Asked afterwards, because the insert waits for a sign-in that holds the same key.
        if row is None or _is_former(player.guest_key):
            raise PlayerGone
    return row


def saved(player: Player) -> Player:
    if player.pk:
        return player
    with transaction.atomic():
        return locked(player)


def forget_guest(request: HttpRequest) -> None:
    request.META.pop(_PLAYER, None)
    request.META[_SET_COOKIE] = ""


def seeds_of(player: Player) -> dict[str, str]:
    """The player's seed by its tag, and those of the guests who joined them, latest first."""
    guests = FormerGuest.who_joined(player).order_by("-left_at").values_list("guest_key", flat=True)
    return {tag_of(seed): seed for seed in (player.seed, *guests)}


def tags_of(player: Player) -> list[str]:
    """The player's tags, as many as fit in a cookie."""
    return list(seeds_of(player))[:21]


def leave_browser(request: HttpRequest, tags: list[str]) -> None:
    """Have the next page remove all that this browser keeps under these tags."""
    request.META[_LEFT] = ".".join(tags)


def browser_zone(request: HttpRequest) -> str:
    return unquote(request.COOKIES.get(ZONE_COOKIE, ""))


def zone_of(request: HttpRequest) -> ZoneInfo:
    return player_of(request).zone(browser_zone(request))


class Requester(NamedTuple):
    """Who a request says it is. A move checks this against its game, and so loads no user."""

    request: HttpRequest

    def owns(self, owner_key: str | None, user_id: int | None, password: str | None) -> bool:
        session = self.request.session
        if SESSION_KEY not in session:
            return owner_key is not None and owner_key == guest_key(self.request)
        if session[SESSION_KEY] != str(user_id) or password is None:
            return False
        expected = User(password=password).get_session_auth_hash()
        return constant_time_compare(session.get(HASH_SESSION_KEY, ""), expected)


def guest_cookie_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        token = request.META.get(_SET_COOKIE)
        # A form on another site is posted without our cookies. Its refusal must not replace them.
        if token and response.status_code < 400:
            age = settings.GUEST_DAYS * 24 * 60 * 60
            response.set_cookie(
                GUEST_COOKIE, token, age, secure=settings.HTTPS, httponly=True, samesite="Lax"
            )
        elif token == "":
            response.delete_cookie(GUEST_COOKIE, samesite="Lax")
        if tags := request.META.get(_LEFT):
            age = settings.SESSION_COOKIE_AGE
            response.set_cookie(LEFT_COOKIE, tags, age, secure=settings.HTTPS, samesite="Lax")
        return response

    return middleware


def preferences_context(request: HttpRequest) -> dict[str, object]:
    if not hasattr(request, "user"):
        return {}
    return {
        "preferences": SimpleLazyObject(lambda: player_of(request).preferences),
        "player_tag": SimpleLazyObject(lambda: tag_of(player_of(request).seed)),
    }
