"""What date it is for the visitor. Every page that shows a streak or a daily asks here."""

from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player
from accounts.visitors import browser_zone, player_of
from games.reports.calendar import Diary
from games.services import crowns

_DIARY = "games.diary"


def diary_of(request: HttpRequest, winner: Player | None = None) -> Diary:
    """A `winner` is named because this very request may have stored them."""
    if _DIARY not in request.META:
        player = winner or player_of(request)
        days = crowns.follow_device(player, browser_zone(request))
        request.META[_DIARY] = Diary(player, days.today(timezone.now()), days)
    diary: Diary = request.META[_DIARY]
    return diary
