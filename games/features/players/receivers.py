"""Hears the signals of `accounts`, which cannot import `games`."""

from collections.abc import Iterator
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import visitors
from accounts.models import FormerGuest, Player, User
from accounts.signals import zone_changed
from games.features.daily import results
from games.features.play.offers import GOES_ON_WITH
from games.features.players import merge
from games.wording import News, Text, paragraph


@receiver(user_logged_in)
def adopt_guest(request: HttpRequest, user: User, **_: Any) -> None:
    if key := visitors.guest_key(request):
        guest = Player(guest_key=key, seed=key)
        former = FormerGuest.objects.filter(guest_key=key, heir__user=user)
        with transaction.atomic():
            merged = merge.adopt(user, guest, visitors.browser_zone(request))
            if fresh := paragraph(*_news_of(merged)).parts:
                former.update(news=fresh)
        if merged.on_screen:
            request.session[GOES_ON_WITH] = merged.on_screen
        visitors.forget_guest(request)
        if news := former.values_list("news", flat=True).first():
            messages.info(request, Text(news), fail_silently=True)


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
