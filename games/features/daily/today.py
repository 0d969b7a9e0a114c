"""The visitor's date and daily record, worked out once for a request."""

from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from accounts.models import Player
from accounts.visitors import browser_zone, player_of
from games.features.daily import results, zones
from games.features.daily.record import DailyRecord
from games.models import DailyResult

_RECORD = "games.daily_record"


def daily_record_of(request: HttpRequest, winner: Player | None = None) -> DailyRecord:
    """The visitor's record. After a win, pass its player, who may have only just been stored."""
    if _RECORD not in request.META:
        player = winner or player_of(request)
        days = results.follow_device(player, browser_zone(request))
        request.META[_RECORD] = DailyRecord(player, days)
    daily_record: DailyRecord = request.META[_RECORD]
    return daily_record


def daily_context(request: HttpRequest) -> dict[str, object]:
    """Context processor: whether the menu marks Daily as not yet played."""
    if not hasattr(request, "user"):
        return {}
    return {"daily_waits": SimpleLazyObject(lambda: _daily_waits(request))}


def _daily_waits(request: HttpRequest) -> bool:
    if daily_record := request.META.get(_RECORD):
        return daily_record.today not in daily_record.marks
    player = player_of(request)
    if not player.pk:
        return True
    today = zones.days_of(player, player.zone(browser_zone(request))).today(timezone.now())
    return not DailyResult.objects.filter(player=player, daily=today).exists()
