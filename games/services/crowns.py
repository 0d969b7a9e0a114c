"""Daily results, the counts for each date, and streaks."""

from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.visitors import locked
from games import streaks
from games.days import Days
from games.models import DailyDeal, DailyResult, Game, PlayerDays, Streak
from games.services import zones


@transaction.atomic(savepoint=False)
def begin(game: Game, zone: ZoneInfo, *, handed_on_day: bool = False) -> None:
    """A table that was handed out on its date may be begun until its day of grace ends."""
    assert game.daily_id
    days = zones.held(game.player, zone).days
    last_day = game.daily_id + streaks.DAY * handed_on_day
    on_day = (game.begun_at or game.created_at) < days.deadline(last_day)
    DailyResult.objects.create(
        player_id=game.player_id, daily_id=game.daily_id, game=game, begun_on_day=on_day
    )
    refresh_streak(game.player, zone)
    DailyDeal.objects.filter(pk=game.daily_id).update(dealt=F("dealt") + 1)


@transaction.atomic(savepoint=False)
def win(game: Game, zone: ZoneInfo) -> None:
    assert game.ended_at
    days = zones.held(game.player, zone).days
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
    return game.is_won and ended is not None and ended < days.deadline(game.daily_id + streaks.DAY)


def hand_over(retired: Game, kept: Game, zone: ZoneInfo) -> None:
    """Of two results for one date, keep one. If either began or won on time, the player did."""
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


def latest_run(player: Player) -> streaks.Run | None:
    days = DailyResult.objects.filter(player=player, on_time=True).values_list("daily", flat=True)
    found = streaks.runs(days)
    return found[-1] if found else None


def standing(player: Player, days: Days) -> streaks.Standing | None:
    return streaks.standing(DailyResult.by_date(player), days, timezone.now())


@transaction.atomic(savepoint=False)
def refresh_streak(player: Player, zone: ZoneInfo) -> None:
    """Copy the streak to the board."""
    if found := standing(player, zones.held(player, zone).days):
        fields = {name: getattr(found, name) for name in Streak.FIGURES}
        Streak.objects.update_or_create(player=player, defaults=fields)
    else:
        Streak.objects.filter(player=player).delete()


def settle_streaks(most: int = 200) -> None:
    """Count again the streaks that hung on a day which can no longer be won on time."""
    due = Streak.objects.filter(recount_at__lte=timezone.now()).order_by("-length")
    for pk in list(due.values_list("player", flat=True)[:most]):
        with transaction.atomic():
            if player := Player.objects.select_for_update(no_key=True).filter(pk=pk).first():
                refresh_streak(player, player.zone())


def move_zone(player: Player, former: ZoneInfo, zone: ZoneInfo, *, by_hand: bool) -> Days:
    """In a transaction that holds the player, or a daily of theirs."""
    row = zones.held(player, former)
    row.keep(row.days.moved(zone, timezone.now(), by_hand=by_hand))
    refresh_streak(player, zone)
    return row.days


def follow_device(player: Player, browser_zone: str) -> Days:
    """The player's dates. It writes only when their device has changed zone."""
    row = PlayerDays.objects.owned_by(player).first()
    if row is None and not Streak.objects.owned_by(player).exists():
        return Days(player.zone(browser_zone))
    last = row.days.zone if row else player.zone(browser_zone)
    if row and zones.zone_now(player, browser_zone, last).key == last.key:
        return row.days
    with transaction.atomic():
        player = locked(player)
        return move_zone(player, last, zones.zone_now(player, browser_zone, last), by_hand=False)
