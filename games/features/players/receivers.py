"""Hears the signals of `accounts`, which cannot import `games`."""

from collections.abc import Iterator
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.template.defaultfilters import date

from accounts import visitors
from accounts.models import FormerGuest, Player, User
from accounts.signals import zone_changed
from games.features.daily import results
from games.features.play.offers import GOES_ON_WITH
from games.features.players import merge


@receiver(user_logged_in)
def adopt_guest(request: HttpRequest, user: User, **_: Any) -> None:
    if key := visitors.guest_key(request):
        guest = Player(guest_key=key, seed=key)
        former = FormerGuest.objects.filter(guest_key=key, heir__user=user)
        with transaction.atomic():
            merged = merge.adopt(user, guest, visitors.browser_zone(request))
            if fresh := list(_news_of(merged)):
                former.update(news=fresh)
        if merged.on_screen:
            request.session[GOES_ON_WITH] = merged.on_screen
        visitors.forget_guest(request)
        for news in former.values_list("news", flat=True).first() or ():
            messages.info(request, news, fail_silently=True)


def _news_of(merged: merge.Merged) -> Iterator[str]:
    for title in sorted({game.title for game in merged.waiting}):
        yield f"Your other {title} game is still open, and comes next."
    if merged.ended_match:
        yield "Your earlier match with real cards now counts as not won. You can correct that."
    if len(merged.kept) > 1:
        yield f"You had played {len(merged.kept)} dailies twice. Each counts once."
    elif merged.kept:
        game = merged.kept[0]
        which = "Your first win stands" if game.is_won else "The game that got further goes on"
        yield f"You had played the daily for {date(game.daily_id, 'j F')} twice. {which}."


@receiver(zone_changed)
def move_streak(player: Player, zone: ZoneInfo, former: ZoneInfo | None = None, **_: Any) -> None:
    with transaction.atomic():
        results.move_zone(player, former or zone, zone, by_hand=True)
