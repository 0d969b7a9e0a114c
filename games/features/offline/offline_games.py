"""Deals for play with no network, and the games that come back from it.

Handing deals out stores nothing. A deal's key is the signature of its cards and its player, so a
game can come back only to that player, and only once.
"""

from collections.abc import Container, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Player
from accounts.visitors import locked, seeds_of
from games import tasks
from games.engine import Deck, IllegalMove, Play, Rules, from_letters, to_letters
from games.engine.scoring import clock_ms
from games.features.play import repeated_deals
from games.features.play.choice import Choice
from games.features.play.log import Log
from games.models import Action, Deal, Game, Kind, Status
from games.solver import Grade

MOST_DEALS = 20
MOST_ACTIONS = 3_000
"""So that a whole game fits in one request."""
_OLDEST = timedelta(days=400)


class InvalidGame(Exception):
    """The game can never be stored."""


class SavedDifferently(InvalidGame):
    """Its deal is stored with other moves."""


class Unverified(Exception):
    """Its key is not this site's signature of its cards. Under another secret key it may be."""


class NotTheirs(Exception):
    """It was dealt to another player, who may yet sign in and send it."""


class OfflineDeal(NamedTuple):
    key: UUID
    rules: Rules
    grade: str
    cards: Deck


class OfflineGame(NamedTuple):
    owner: str
    dealt: OfflineDeal
    won: bool
    plays: Sequence[Play]
    gaps: Sequence[int]
    """What each play added to the clock, in milliseconds."""
    automatic: Container[int]
    age: timedelta
    """How long ago it ended."""


def deals_for(player: Player, batch: str, count: int) -> list[OfflineDeal]:
    """The same `batch` gives the same ones, so a resent request searches once."""
    rules = Choice.preferred(player.preferences).rules
    grade = Grade.ANY.value if rules.is_vegas else player.preferences.grade
    # No other deal is drawn under this purpose, so these cards tell nothing of a counted game.
    secret = _signed("games.offline.cards", player.seed, rules.code, grade, batch)
    found = map(from_letters, tasks.offline_pack.ask(secret.hex(), rules.code, grade, count))
    return [
        OfflineDeal(_key(player.seed, rules, grade, cards), rules, grade, cards) for cards in found
    ]


def _signed(purpose: str, *parts: object) -> bytes:
    return salted_hmac(purpose, ".".join(map(str, parts)), algorithm="sha256").digest()


def _key(seed: str, rules: Rules, grade: str, cards: Deck) -> UUID:
    return UUID(bytes=_signed("games.offline.key", seed, rules.code, grade, to_letters(cards))[:16])


def store(player: Player, played: OfflineGame) -> bool:
    """Replay an ended game and keep it. False if it was here already."""
    seeds = seeds_of(player)
    if played.owner not in seeds:
        raise NotTheirs
    key, rules, grade, cards = played.dealt
    seed = next((each for each in seeds.values() if _key(each, rules, grade, cards) == key), None)
    if seed is None:
        raise Unverified
    game, actions = _replayed(played)
    game.adopted = seed != player.seed
    with transaction.atomic():
        game.player = locked(player)
        if kept := Game.objects.filter(key=key).first():
            if (kept.status, kept.seq, kept.position) != (game.status, game.seq, game.position):
                raise SavedDifferently(
                    "That deal is already saved with other moves, and the first stands."
                )
            return False
        game.deal.save()
        game.save()
        for action in actions:
            action.game = game
        Action.objects.bulk_create(actions)
        repeated_deals.mark_new_game(game)
        # The game may be old, but its player is here now and must not be pruned.
        Player.objects.filter(pk=game.player_id).update(seen_at=timezone.now())
    return True


def _replayed(played: OfflineGame) -> tuple[Game, list[Action]]:
    key, rules, grade, cards = played.dealt
    ended = timezone.now() - min(played.age, _OLDEST)
    gaps = [clock_ms(timedelta(milliseconds=gap)) for gap in played.gaps]
    # A moment before its first action: only a retry's moves are as old as their game.
    began = ended - timedelta(milliseconds=sum(gaps) + 1)
    game = Game.of(Deal.of(cards), rules, key=key, kind=Kind.OFFLINE, grade=grade, created_at=began)
    log = Log(game)
    timed = zip(played.plays, gaps, _moments(ended, gaps), strict=True)
    for index, (play, gap, at) in enumerate(timed):
        row = Action(word=str(play), at=at, automatic=index in played.automatic)
        row.gap_ms = gap if game.clock_runs else 0
        try:
            log.replay(row)
        except IllegalMove as fault:
            raise InvalidGame(f"Move {index + 1:,} is not legal. {fault}") from None
    if game.is_won != played.won:
        raise InvalidGame("Its moves do not lead to the result that it gives.")
    if game.is_open:
        game.status, game.ended_at = Status.LEFT, ended
    return game, log.added


def _moments(ended: datetime, gaps: Sequence[int]) -> Iterator[datetime]:
    left = sum(gaps)
    for gap in gaps:
        left -= gap
        yield ended - timedelta(milliseconds=left)
