"""What date it is for the visitor. Every page that shows a streak or a daily asks here."""

from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from accounts.models import Player
from accounts.visitors import browser_zone, player_of
from games.models import DailyResult
from games.reports.calendar import Diary
from games.services import crowns, zones

_DIARY = "games.diary"


def diary_of(request: HttpRequest, winner: Player | None = None) -> Diary:
    """A `winner` is named because this very request may have stored them."""
    if _DIARY not in request.META:
        player = winner or player_of(request)
        days = crowns.follow_device(player, browser_zone(request))
        request.META[_DIARY] = Diary(player, days.today(timezone.now()), days)
    diary: Diary = request.META[_DIARY]
    return diary


def daily_context(request: HttpRequest) -> dict[str, object]:
    """For the mark on Daily."""
    if not hasattr(request, "user"):
        return {}
    return {"daily_waits": SimpleLazyObject(lambda: _daily_waits(request))}


def _daily_waits(request: HttpRequest) -> bool:
    if diary := request.META.get(_DIARY):
        return diary.today not in diary.marks
    player = player_of(request)
    if not player.pk:
        return True
    today = zones.days_of(player, player.zone(browser_zone(request))).today(timezone.now())
    return not DailyResult.objects.filter(player=player, daily=today).exists()
