"""The one time zone that a player's dates go by, on every page and on the board."""

from zoneinfo import ZoneInfo

from django.utils import timezone

from accounts.models import Player
from accounts.preferences import time_zones
from games.days import Days
from games.models import PlayerDays, Streak


def days_of(player: Player, zone: ZoneInfo) -> Days:
    """`zone` serves for a player who has none on record."""
    row = PlayerDays.objects.owned_by(player).first()
    return row.days if row else Days(zone)


def zone_now(player: Player, browser_zone: str, last: ZoneInfo) -> ZoneInfo:
    """A browser that has not said where it is moves nobody."""
    is_known = player.preferences.time_zone or browser_zone in time_zones()
    return player.zone(browser_zone) if is_known else last


def held(player: Player, zone: ZoneInfo) -> PlayerDays:
    """The player's row, made with `zone` if need be. Its lock also guards their streak."""
    rows = PlayerDays.objects.select_for_update()
    row, is_new = rows.get_or_create(player=player, defaults={"zone": zone.key})
    if is_new and (streak := Streak.objects.filter(player=player).first()):
        # A streak from before zones were recorded keeps the deadline that it had.
        wins = player.dailyresult_set.filter(on_time=True).order_by("daily")
        if (last := wins.last()) and streak.lapses_at > timezone.now():
            row.keep(row.days.promising({last.next_day: streak.lapses_at}))
    return row
