"""Hears the signals of `accounts`, which cannot import `games`."""

from collections.abc import Iterator
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import languages, visitors
from accounts.models import FormerGuest, Player, User
from accounts.signals import zone_changed
from games.features.daily import results
from games.features.play.offers import GOES_ON_WITH
from games.features.players import merge
from games.wording import News, Text, paragraph
from games.wording.text import Part


@receiver(user_logged_in)
def welcome(request: HttpRequest, user: User, **_: Any) -> None:
    key = visitors.guest_key(request)
    news = _adopt_guest(request, user, key) if key else None
    # After the guest's settings have joined the account's, and before any message is worded.
    if player := Player.objects.filter(user=user).first():
        languages.follow(request, player)
    if news:
        messages.info(request, Text(news), fail_silently=True)


def _adopt_guest(request: HttpRequest, user: User, key: str) -> list[Part] | None:
    """Returns what the player should be told, which is stored in case this reply is lost."""
    former = FormerGuest.objects.filter(guest_key=key, heir__user=user)
    with transaction.atomic():
        merged = merge.adopt(user, Player(guest_key=key, seed=key), visitors.browser_zone(request))
        if fresh := paragraph(*_news_of(merged)).parts:
            former.update(news=fresh)
    if merged.on_screen:
        request.session[GOES_ON_WITH] = merged.on_screen
    visitors.forget_guest(request)
    return former.values_list("news", flat=True).first()


def _news_of(merged: merge.Merged) -> Iterator[Text]:
    if merged.waiting:
        yield News.OTHER_GAME()
    if merged.ended_match:
        yield News.ENDED_MATCH()
    if len(merged.kept) > 1:
        yield News.SEVERAL(count=len(merged.kept))
    elif merged.kept:
        yield News.FIRST_WIN() if merged.kept[0].is_won else News.FURTHEST()


@receiver(zone_changed)
def move_streak(player: Player, zone: ZoneInfo, former: ZoneInfo | None = None, **_: Any) -> None:
    with transaction.atomic():
        results.move_zone(player, former or zone, zone, by_hand=True)
