"""Writes daily results, each date's counts, and the `Streak` row that the board shows."""

from datetime import date
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.visitors import locked
from games.features.daily import streaks, zones
from games.features.daily.days import DAY, Days
from games.models import DailyDeal, DailyResult, Game, PlayerDays, Streak


@transaction.atomic(savepoint=False)
def record_start(game: Game, zone: ZoneInfo, *, opened_on_day: bool = False) -> None:
    """Store the result of a dealt daily. One opened on its date may be begun a day later."""
    assert game.daily_id
    days = zones.locked_days(game.player, zone)
    last_day = game.daily_id + DAY * opened_on_day
    on_day = (game.begun_at or game.created_at) < days.deadline(last_day)
    DailyResult.objects.create(
        player_id=game.player_id, daily_id=game.daily_id, game=game, begun_on_day=on_day
    )
    refresh_streak(game.player, zone)
    DailyDeal.objects.filter(pk=game.daily_id).update(dealt=F("dealt") + 1)


@transaction.atomic(savepoint=False)
def record_win(game: Game, zone: ZoneInfo) -> None:
    assert game.ended_at
    days = zones.locked_days(game.player, zone)
    result = DailyResult.objects.get(game=game)
    # A flight west can bring the deal's own date back.
    result.begun_on_day |= game.ended_at < days.deadline(result.daily_id)
    result.won, result.hinted, result.seconds = True, game.all_hints > 0, game.seconds
    result.tier = DailyResult.tier_of(game)
    result.on_time = result.begun_on_day and _won_in_time(game, days)
    result.save()
    refresh_streak(game.player, zone)
    DailyDeal.objects.filter(pk=result.daily_id).update(won=F("won") + 1)


def _won_in_time(game: Game, days: Days) -> bool:
    assert game.daily_id
    ended = game.ended_at
    return game.is_won and ended is not None and ended < days.deadline(game.daily_id + DAY)


def merge_results(retired: Game, kept: Game, zone: ZoneInfo) -> None:
    """Keep one of two results for a date. It is on time if either was."""
    results = DailyResult.objects.filter(game=retired)
    old, result = results.first(), DailyResult.objects.filter(game=kept).first()
    if result:
        result.hinted = result.won and kept.all_hints > 0
        result.tier = DailyResult.tier_of(kept) if result.won else result.tier
        if old and old.begun_on_day and not result.begun_on_day:
            result.begun_on_day = True
            result.on_time = _won_in_time(kept, zones.days_of(kept.player, zone))
        result.on_time |= bool(old and old.on_time)
        result.save()
    withdraw(results)


def withdraw(results: QuerySet[DailyResult]) -> None:
    """Delete results, and take them out of their dates' counts."""
    for day, won in results.order_by("daily").values_list("daily", "won"):
        DailyDeal.objects.filter(pk=day).update(dealt=F("dealt") - 1, won=F("won") - int(won))
    results.delete()


def by_date(player: Player) -> dict[date, streaks.DayResult]:
    rows = DailyResult.objects.owned_by(player).values_list("daily", *streaks.DayResult._fields)
    return {day: streaks.DayResult(*rest) for day, *rest in rows}


def streak_of(player: Player, days: Days) -> streaks.LatestStreak | None:
    return streaks.latest_streak(by_date(player), days, timezone.now())


@transaction.atomic(savepoint=False)
def refresh_streak(player: Player, zone: ZoneInfo) -> None:
    """Count the streak again, and store it for the board."""
    if found := streak_of(player, zones.locked_days(player, zone)):
        fields = {name: getattr(found, name) for name in Streak.FIGURES}
        Streak.objects.update_or_create(player=player, defaults=fields)
    else:
        Streak.objects.filter(player=player).delete()


def recount_due_streaks(most: int = 200) -> None:
    """Count again the streaks that passed over a day which can no longer be won on time."""
    due = Streak.objects.filter(recount_at__lte=timezone.now()).order_by("-length")
    for pk in list(due.values_list("player", flat=True)[:most]):
        with transaction.atomic():
            if player := Player.objects.select_for_update(no_key=True).filter(pk=pk).first():
                refresh_streak(player, player.zone())


def move_zone(player: Player, former: ZoneInfo, zone: ZoneInfo, *, by_hand: bool) -> Days:
    """Change the player's time zone. The caller has locked the player, or a daily of theirs."""
    days = zones.locked_days(player, former).moved(zone, timezone.now(), by_hand=by_hand)
    zones.save_days(player, days)
    refresh_streak(player, zone)
    return days


def follow_device(player: Player, browser_zone: str) -> Days:
    """The player's dates, after storing any change of their device's time zone."""
    row = PlayerDays.objects.owned_by(player).first()
    if row is None and not Streak.objects.owned_by(player).exists():
        return Days(player.zone(browser_zone))
    days = zones.read_days(row) if row else Days(player.zone(browser_zone))
    last = days.zone
    if row and zones.zone_now(player, browser_zone, last).key == last.key:
        return days
    with transaction.atomic():
        player = locked(player)
        return move_zone(player, last, zones.zone_now(player, browser_zone, last), by_hand=False)
