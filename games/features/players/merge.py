"""Moves a guest's games, tallies, dailies and settings into the account that they sign in to."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import FormerGuest, Player, User
from accounts.visitors import PlayerGone, locked
from games.engine import Verb
from games.features.boards import tallies
from games.features.daily import results, zones
from games.features.play import offers, repeated_deals
from games.features.play.choice import Choice
from games.features.play.saving import end
from games.features.real_cards import matches
from games.features.training import tries
from games.models import Action, DailyResult, Game, Kind, PackMatch, PlayerDays, Status, Tally
from games.models.game import SHUFFLED_KINDS


class Merged(NamedTuple):
    """What the player should be told."""

    waiting: list[Game]
    """The account's open games that now come after one of the guest's."""
    kept: list[Game]
    """For each daily that both had played, the game that counts."""
    ended_match: bool = False
    """Both had a match with real cards in play, so the earlier one was ended."""
    on_screen: tuple[str, str] | None = None
    """The kind and the code of the rules of the guest's game, which this browser goes on with."""


@transaction.atomic
def adopt(user: User, guest: Player, browser_zone: str) -> Merged:
    """Merge the guest, who is unsaved if they only looked, into the account."""
    merged = Merged([], [])
    if not User.objects.select_for_update(no_key=True).filter(pk=user.pk).first():
        raise PlayerGone
    account = Player.objects.select_for_update(no_key=True).filter(user=user).first()
    try:
        # Stored even if they only looked, so that a first move on its way meets this lock.
        guest = locked(guest)
    except PlayerGone:
        return merged
    FormerGuest.objects.create(guest_key=str(guest.guest_key), heir=account)
    if account is None:
        # The seed stays, so a deal that was on screen but not yet stored is still there.
        guest.user, guest.guest_key = user, None
        guest.save()
    else:
        merged = _merge(guest, account, browser_zone)
    return merged


def _merge(guest: Player, account: Player, browser_zone: str) -> Merged:
    theirs = Game.objects.filter(player=guest)
    both = Game.objects.filter(player__in=(guest, account))
    repeated_deals.mark_repeats(both.filter(deal__cards__in=theirs.values("deal__cards")))
    # Every game that a move could be changing, and the dailies that both have.
    in_play = Q(status=Status.OPEN) | Q(daily__in=theirs.exclude(daily=None).values("daily"))
    held = Game.objects.select_for_update().filter(in_play, player__in=(guest, account))
    games = list(held.exclude(status=Status.VOID).order_by("pk"))
    list(Tally.objects.select_for_update().filter(player=account).order_by("pk"))
    slots = {
        (game.kind, game.rules.code)
        for game in games
        if game.player_id == guest.pk and game.kind in SHUFFLED_KINDS
    }
    waiting = [g for g in games if g.player_id == account.pk and (g.kind, g.rules.code) in slots]

    former = account.zone(browser_zone)
    kind, rules = Choice.preferred(guest.preferences)
    on_screen = str(kind), rules.code
    _join_settings(guest, account)
    waiting = [game for game in waiting if offers.comes_up(game, account)]
    has_dailies = PlayerDays.objects.filter(player__in=(guest, account)).exists() or (
        DailyResult.objects.filter(player__in=(guest, account)).exists()
    )
    if has_dailies:
        _join_days(guest, account, former, browser_zone)
    kept = _join_dailies(games, account, former)

    theirs.update(adopted=True)
    for model in (Game, DailyResult, PackMatch):
        model.objects.filter(player=guest).update(player=account)
    ended_match = matches.end_earlier_matches(account)
    tries.join_tries(guest, account)
    guest.delete()
    tallies.recount(account)
    if has_dailies:
        results.refresh_streak(account, former)
    return Merged(waiting, kept, ended_match, on_screen if on_screen in slots else None)


def _join_settings(guest: Player, account: Player) -> None:
    account.chosen |= guest.chosen
    account.listed &= guest.listed
    account.save()


def _join_days(guest: Player, account: Player, former: ZoneInfo, browser_zone: str) -> None:
    """Merge their time zones, keeping every deadline that either had."""
    now, days = timezone.now(), zones.locked_days(account, former)
    zone = zones.zone_now(account, browser_zone, days.zone)
    days = days.moved(zone, now, by_hand=bool(guest.preferences.time_zone))
    if DailyResult.objects.filter(player=guest).exists():
        theirs = zones.locked_days(guest, guest.zone(browser_zone))
        days = days.with_deadlines(theirs.deadlines(now))
    zones.save_days(account, days)


def _join_dailies(games: list[Game], account: Player, zone: ZoneInfo) -> list[Game]:
    by_date: defaultdict[date, list[Game]] = defaultdict(list)
    for game in games:
        if game.kind == Kind.DAILY and game.daily_id:
            by_date[game.daily_id].append(game)
    counted = []
    for _, pair in sorted(by_date.items()):
        if len(pair) == 2:
            retired, kept = sorted(pair, key=lambda game: _claim(game, account))
            _carry_hints(retired, kept)
            results.merge_results(retired, kept, zone)
            end(retired, Status.VOID)
            counted.append(kept)
    return counted


def _claim(game: Game, account: Player) -> tuple[float, ...]:
    """Sort key for two games of one daily: the first win, or else the one that got further."""
    if game.is_won and game.ended_at:
        return (1, -game.ended_at.timestamp(), game.player_id == account.pk)
    progress = game.state.position.progress
    return (0, progress, game.moves, game.is_dealt, game.player_id != account.pk)


def _carry_hints(retired: Game, kept: Game) -> None:
    """Add the void game's hints to the kept one, except those after its win."""
    hints = Action.objects.filter(game=retired, word=Verb.HINT)
    helped = hints.filter(at__lte=kept.ended_at) if kept.ended_at else hints
    kept.carried_hints += helped.count() + retired.carried_hints
    kept.save(update_fields=["carried_hints"])
