"""Posting moves, and throwing a deal in."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from django.utils import timezone

from games.engine import Cover, IllegalMove, Play, Verb
from games.models import Game, Kind, Status
from games.services import crowns, offers, store, tallies, zones
from games.services.hint_charges import HintCharges
from games.services.log import Log
from games.services.seats import Seat, unlogged
from games.services.timing import Timing

MOST_MOVES_IN_A_POST = 500
_UNTIMED = Timing()


class Posted(NamedTuple):
    game: Game
    applied: int
    refusal: str = ""


def post(
    seat: Seat,
    seq: int,
    plays: Sequence[Play | Cover],
    timing: Timing = _UNTIMED,
    automatic: Container[int] = (),
) -> Posted:
    """Apply the plays that are new, up to the first illegal one. `automatic` holds indexes."""
    with seat.locked() as game, logging(game, seat) as log:
        now, refusal = timezone.now(), ""
        earliest, charges = timing.earliest(game, now), HintCharges(log)
        try:
            for at in range(len(plays) - len(unlogged(game, seq, plays)), len(plays)):
                play, made = plays[at], timing.made(at, now)
                if isinstance(play, Cover):
                    log.cover(play, made)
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
def logging(game: Game, seat: Seat) -> Iterator[Log]:
    """What is added to the log of a locked game is saved, and counted."""
    log, was_dealt, watch = Log(game, seat.reserve), game.is_dealt, game.stopwatch
    yield log
    if log.added or game.stopwatch != watch:
        store.save(game, log.added)
        if (deals := game.is_dealt and not was_dealt) or game.is_won:
            _count(game, seat, deals=deals)


def _count(game: Game, seat: Seat, *, deals: bool) -> None:
    tallies.add(game, dealt=int(deals), won=int(game.is_won))
    if game.kind == Kind.DAILY:
        player = game.player
        last = zones.held(player, player.zone(seat.browser_zone)).days.zone
        zone = zones.zone_now(player, seat.browser_zone, last)
        if zone.key != last.key and not player.preferences.time_zone:
            crowns.move_zone(player, last, zone, by_hand=False)
        if deals:
            crowns.begin(game, zone, handed_on_day=offers.was_handed_on_day(game, seat.ticket))
        if game.is_won:
            crowns.win(game, zone)


def throw_in(seat: Seat, seq: int) -> Game:
    """Leave the game as dealt and not won. A daily is never left: it waits."""
    with seat.locked() as game:
        if game.is_open and game.kind != Kind.DAILY:
            unlogged(game, seq)
            was_dealt = game.is_dealt
            end(game, Status.LEFT)
            tallies.add(game, dealt=int(not was_dealt))
    return game


def end(game: Game, status: Status) -> None:
    game.status, game.ended_at = status, game.ended_at or timezone.now()
    store.save(game)
