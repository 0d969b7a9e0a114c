"""Checks, and can mend, all that is derived from the logs. It is safe while the site runs."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from django.db import transaction
from django.db.models import Count, Model, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.engine import IllegalMove, Unreadable
from games.features.boards import bank, tallies
from games.features.daily import results, streaks, zones
from games.features.play import repeated_deals, store
from games.features.play.log import Log
from games.features.play.log_rows import opening_actions
from games.features.players import erase
from games.features.review import reviews
from games.features.training import tries
from games.models import Action, DailyDeal, DailyResult, Game, PlayerDays, Status, Streak

M = TypeVar("M", bound=Model)


class Fault(NamedTuple):
    text: str
    mendable: bool = True


def faults(*, mend: bool) -> Iterator[Fault]:
    # Games first: the rest is counted from them.
    yield from _each(Game.objects.all(), _game, mend)
    yield from _each(Player.objects.exclude(erase.CUT_OFF), _player, mend)
    yield from _each(DailyDeal.objects.all(), _daily, mend)


def _each(
    rows: QuerySet[M], check: Callable[[M, bool], Iterator[Fault]], mend: bool
) -> Iterator[Fault]:
    for pk in list(rows.order_by("pk").values_list("pk", flat=True)):
        with transaction.atomic():
            row = rows.select_for_update(no_key=True).filter(pk=pk).first()
            found = list(check(row, mend)) if row else []
        yield from found


def rebuilt(game: Game) -> Game:
    """The game's snapshot as its log gives it."""
    fresh = Game.of(game.deal, game.rules, pk=game.pk, daily_id=game.daily_id)
    log = Log(fresh)
    for action in [*opening_actions(game), *Action.objects.filter(game=game).order_by("seq")]:
        again = log.replay(action)
        if (again.seq, again.below, again.step) != (action.seq, action.below, action.step):
            raise IllegalMove(f"Action {action.seq} does not follow from those before it.")
    fresh.watch_at, fresh.watch_ms, fresh.paused = game.watch_at, game.watch_ms, game.paused
    if not game.is_open:
        fresh.seen = game.seen
    # Leaving a game is no action, so the log cannot say it.
    if game.status == Status.VOID or (game.status == Status.LEFT and fresh.is_open):
        fresh.status, fresh.ended_at = game.status, game.ended_at
    return fresh


def _game(game: Game, mend: bool) -> Iterator[Fault]:
    try:
        true = rebuilt(game)
    except (IllegalMove, Unreadable) as fault:
        yield Fault(f"Game {game.key}: the log cannot be replayed. {fault}", mendable=False)
        return
    if wrong := [name for name in Game.SNAPSHOT if getattr(game, name) != getattr(true, name)]:
        yield Fault(f"Game {game.key}: the log disagrees on {', '.join(wrong)}.")
        if mend:
            store.save(true)
    if not reviews.mistakes_match(game, mend=mend):
        yield Fault(f"Game {game.key}: its stored mistakes do not match its review.")
    if game.daily_id and true.is_dealt and true.status != Status.VOID:
        result = DailyResult.objects.filter(game=game).first()
        if result is None or result.won != true.is_won:
            yield Fault(f"Game {game.key}: its daily result is missing or wrong.")
            if mend:
                _record_again(game)
        elif result.won:
            yield from _place(game, result, mend)


def _place(game: Game, result: DailyResult, mend: bool) -> Iterator[Fault]:
    game.refresh_from_db()
    true = {"tier": result.tier_of(game), "seconds": game.seconds, "hinted": game.all_hints > 0}
    if any(getattr(result, name) != value for name, value in true.items()):
        yield Fault(f"Game {game.key}: its place on the day's board is wrong.")
        if mend:
            DailyResult.objects.filter(pk=result.pk).update(**true)


def _record_again(game: Game) -> None:
    game.refresh_from_db()
    DailyResult.objects.filter(game=game).delete()
    results.record_start(game, game.player.zone())
    if game.is_won:
        results.record_win(game, game.player.zone())


def _player(player: Player, mend: bool) -> Iterator[Fault]:
    if wrong := repeated_deals.mark_repeats(Game.objects.filter(player=player), mend=mend):
        yield Fault(
            f"Player {player.pk}: {len(wrong)} games are wrongly marked as rehearsed or not."
        )
    for fault in tallies.recount(player, mend=mend):
        yield Fault(f"Player {player.pk}: {fault}.")
    if difference := bank.difference(player):
        # Mending its games, which come first, mends it.
        yield Fault(f"Player {player.pk}: the bank is {difference:+} from the sum of its deals.")
    if misrated := tries.rerate(player, mend=mend):
        yield Fault(f"Player {player.pk}: the rating is wrong after {misrated} puzzles.")
    if not _streak_holds(player):
        yield Fault(f"Player {player.pk}: the streak does not match the daily results.")
        if mend:
            results.refresh_streak(player, player.zone())


def _streak_holds(player: Player) -> bool:
    row = PlayerDays.objects.select_for_update().filter(player=player).first()
    kept = Streak.objects.filter(player=player).first()
    if row is None:
        wins = DailyResult.objects.filter(player=player, on_time=True)
        runs = streaks.runs(wins.values_list("daily", flat=True))
        return (len(runs[-1]) if runs else None) == (kept and kept.length)
    if kept and kept.recount_at and kept.recount_at <= timezone.now():
        return True  # The board counts it again before it shows it.
    true = results.streak_of(player, zones.read_days(row))
    return all(getattr(true, name, None) == getattr(kept, name, None) for name in Streak.FIGURES)


def _daily(daily: DailyDeal, mend: bool) -> Iterator[Fault]:
    results = DailyResult.objects.filter(daily=daily)
    counts = results.aggregate(dealt=Count("pk"), won=Count("pk", filter=Q(won=True)))
    if counts != {"dealt": daily.dealt, "won": daily.won}:
        yield Fault(f"Daily {daily}: the counts do not match the results.")
        if mend:
            DailyDeal.objects.filter(pk=daily.pk).update(**counts)
