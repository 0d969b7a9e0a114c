"""Reads and stores the time zone that a player's dates go by."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.utils import timezone

from accounts.models import Player
from accounts.preferences import time_zones
from games.features.daily.days import DAY, Days, ZoneChange
from games.models import PlayerDays, Streak


def days_of(player: Player, zone: ZoneInfo) -> Days:
    """The player's dates. `zone` serves if none is stored."""
    row = PlayerDays.objects.owned_by(player).first()
    return read_days(row) if row else Days(zone)


def zone_now(player: Player, browser_zone: str, last: ZoneInfo) -> ZoneInfo:
    """The player's zone, which stays `last` if the browser has not named one."""
    is_known = player.preferences.time_zone or browser_zone in time_zones()
    return player.zone(browser_zone) if is_known else last


def locked_days(player: Player, zone: ZoneInfo) -> Days:
    """Lock the player's row, made with `zone` if need be. The lock also guards their streak."""
    rows = PlayerDays.objects.select_for_update()
    row, is_new = rows.get_or_create(player=player, defaults={"zone": zone.key})
    days = read_days(row)
    if is_new and (streak := Streak.objects.filter(player=player).first()):
        # A streak from before zones were recorded keeps the deadline that it had.
        wins = player.dailyresult_set.filter(on_time=True).order_by("daily")
        if (last := wins.last()) and streak.lapses_at > timezone.now():
            days = days.with_deadlines({last.daily_id + DAY: streak.lapses_at})
            save_days(player, days)
    return days


def read_days(row: PlayerDays) -> Days:
    change = ZoneChange(row.switched_on, _zone(row.former_zone)) if row.switched_on else None
    promised = {
        date.fromisoformat(day): datetime.fromisoformat(at) for day, at in row.promised.items()
    }
    return Days(_zone(row.zone), change, promised)


def save_days(player: Player, days: Days) -> None:
    """Call it after `locked_days`."""
    PlayerDays.objects.filter(player=player).update(
        zone=days.zone.key,
        switched_on=days.switch.day if days.switch else None,
        former_zone=days.switch.former.key if days.switch else "",
        promised={day.isoformat(): at.isoformat() for day, at in days.promised.items()},
    )


def _zone(name: str) -> ZoneInfo:
    # A backup may come from a machine that knows more zones.
    return ZoneInfo(name if name in time_zones() else "UTC")
