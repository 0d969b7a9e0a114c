"""Rate limits, kept in the database so that every web process shares them."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from enum import Enum
from ipaddress import IPv6Network, ip_address
from math import ceil
from typing import Any, NamedTuple, TypeVar

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.db import DatabaseError, transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import RateWindow
from accounts.visitors import player_of

ADDRESS_SHARE = 20
"""An address may do this many times what one player may, so that a school can play."""

ACTIONS_A_DAY = 100_000
"""What one player may add to the database in a day, in rows of a game's log or their like."""

_FORMS_BY_ADDRESS = 300
_MAILS_BY_ADDRESS, _MAILS_TO_ONE_INBOX = 60, 5

View = TypeVar("View", bound=Callable[..., Any])


class Limit(Enum):
    """What is limited, and how many one player may have in a minute."""

    NEW_GAMES = ("new games", 120)
    HINTS = ("hints", 300)
    REVIEWS = ("reviews", 30)
    CHANGES = ("changes", 120)
    PACKS = ("packs of offline deals", 6)
    DOWNLOADS = ("downloads", 5)


class TooFast(Exception):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class Allowance(NamedTuple):
    """So many of something within a time that starts with the first."""

    key: str
    most: int
    lasts: timedelta

    def take(self, count: int = 1) -> bool:
        now = timezone.now()
        window = RateWindow.objects.filter(key=self.key)
        fresh = RateWindow(key=self.key, ends_at=now + self.lasts)
        with transaction.atomic(savepoint=False):
            window.filter(ends_at__lte=now).update(used=0, ends_at=fresh.ends_at)
            RateWindow.objects.bulk_create([fresh], ignore_conflicts=True)
            return bool(window.filter(used__lte=self.most - count).update(used=F("used") + count))

    def is_spent(self) -> bool:
        spent = RateWindow.objects.filter(key=self.key, used__gte=self.most)
        return spent.filter(ends_at__gt=timezone.now()).exists()

    def forget(self) -> None:
        RateWindow.objects.filter(key=self.key).delete()


def spend(request: HttpRequest, limit: Limit) -> None:
    what, each = limit.value
    each *= settings.RATE_LIMIT_FACTOR
    try:
        _spend(what, {player_of(request).seed: each, network_of(request): each * ADDRESS_SHARE})
    except DatabaseError:
        # Reading goes on when the disk is too full to count it.
        if request.method != "GET":
            raise


def spend_on_storage(request: HttpRequest, actions: int) -> None:
    """Before storing so many actions. The day is that of UTC."""
    now, each = timezone.now(), ACTIONS_A_DAY * settings.RATE_LIMIT_FACTOR
    left = now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1) - now
    allowed = {player_of(request).seed: each, network_of(request): each * ADDRESS_SHARE}
    with transaction.atomic():
        for who, most in allowed.items():
            if not Allowance(f"actions {now:%F} {who}", most, left).take(actions):
                raise _played_too_much(left, is_alone=most == each)


def _played_too_much(left: timedelta, *, is_alone: bool) -> TooFast:
    if is_alone:
        cause = _("You have played as much as this site saves in one day.")
    else:
        cause = _("Players on your network have played as much as this site saves in one day.")
    hours = ceil(left / timedelta(hours=1))
    remedy = ngettext("Try again in {count} hour.", "Try again in {count} hours.", hours)
    return TooFast(f"{cause} {remedy.format(count=hours)}", ceil(left.total_seconds()))


def spend_by_address(request: HttpRequest, what: str) -> None:
    """For the account forms, whose sender is not yet anybody."""
    _spend(what, {network_of(request): _FORMS_BY_ADDRESS * settings.RATE_LIMIT_FACTOR})


def spend_on_mail(request: HttpRequest, email: str) -> None:
    inbox = hashlib.sha256(email.lower().encode()).hexdigest()
    _spend("emails", {inbox: _MAILS_TO_ONE_INBOX, network_of(request): _MAILS_BY_ADDRESS})


def _spend(what: str, allowed: dict[str, int]) -> None:
    now = timezone.now()
    left = timedelta(seconds=60 - now.second, microseconds=-now.microsecond)
    with transaction.atomic():
        for who, most in allowed.items():
            if not Allowance(f"{what} {now:%F %R} {who}", most, left).take():
                raise TooFast(_("That is too many in one minute. Try again soon."), 60 - now.second)


def network_of(request: HttpRequest) -> str:
    """The sender's address, or its /64 in IPv6, since one home can choose from all of those."""
    address = ip_address(get_adapter().get_client_ip(request))
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def runs_in(pool: str) -> Callable[[View], View]:
    """Choose the threads that `serve` runs a view in: see solitaire_site/serving/pools.py."""

    def mark(view: View) -> View:
        view.pool = pool  # type: ignore[attr-defined]
        return view

    return mark
