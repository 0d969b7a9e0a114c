"""Saves posted moves, and counts a game when it is dealt, won or left."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from django.utils import timezone

from games.engine import ClockSignal, IllegalMove, Play, Verb
from games.features.boards import tallies
from games.features.daily import results, zones
from games.features.play import offers, store
from games.features.play.access import GameAccess, check_up_to_date, unlogged
from games.features.play.hint_charges import HintCharges
from games.features.play.log import Log
from games.features.play.timing import Timing
from games.models import Game, Kind, Status

MOST_MOVES_IN_A_POST = 500


class Posted(NamedTuple):
    game: Game
    applied: int
    refusal: str = ""


def post(
    access: GameAccess,
    seq: int,
    plays: Sequence[Play | ClockSignal],
    timing: Timing,
    automatic: Container[int],
) -> Posted:
    """Apply the new plays, up to the first illegal one. `automatic` indexes those the page made."""
    with access.locked() as game, logged_actions(game, access) as log:
        now, refusal = timezone.now(), ""
        earliest, charges = timing.earliest(game, now), HintCharges(log)
        try:
            for at in range(len(plays) - len(unlogged(game, seq, plays)), len(plays)):
                play, made = plays[at], timing.made(at, now)
                if isinstance(play, ClockSignal):
                    log.pause_or_resume(play, made)
                    continue
                made = max(made, earliest)
                if play == Verb.HINT:
                    charges.pay_for_shown(now, made)
                else:
                    charges.pay_if_followed(play, now, made)
                    log.add(play, now, made, automatic=at in automatic)
        except IllegalMove as fault:
            refusal = str(fault)
        charges.save()
    return Posted(game, len(log.added), refusal)


@contextmanager
def logged_actions(game: Game, access: GameAccess) -> Iterator[Log]:
    """Give a locked game's log. Afterwards, save what was added and update the tallies."""
    log, was_dealt, watch = Log(game, access.reserve), game.is_dealt, game.stopwatch
    yield log
    if log.added or game.stopwatch != watch:
        store.save(game, log.added)
        if (is_first_action := game.is_dealt and not was_dealt) or game.is_won:
            _count(game, access, is_first_action=is_first_action)


def _count(game: Game, access: GameAccess, *, is_first_action: bool) -> None:
    tallies.add(game, dealt=int(is_first_action), won=int(game.is_won))
    if game.kind == Kind.DAILY:
        player = game.player
        last = zones.locked_days(player, player.zone(access.browser_zone)).zone
        zone = zones.zone_now(player, access.browser_zone, last)
        if zone.key != last.key and not player.preferences.time_zone:
            results.move_zone(player, last, zone, by_hand=False)
        if is_first_action:
            results.record_start(
                game, zone, opened_on_day=offers.was_opened_on_day(game, access.ticket)
            )
        if game.is_won:
            results.record_win(game, zone)


def leave(access: GameAccess, seq: int) -> Game:
    """End the game as dealt and not won. A daily is never left: it stays open."""
    with access.locked() as game:
        if game.is_open and game.kind != Kind.DAILY:
            check_up_to_date(game, seq)
            was_dealt = game.is_dealt
            end(game, Status.LEFT)
            tallies.add(game, dealt=int(not was_dealt))
    return game


def end(game: Game, status: Status) -> None:
    game.status, game.ended_at = status, game.ended_at or timezone.now()
    store.save(game)
