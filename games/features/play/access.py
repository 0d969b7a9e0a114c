"""Finds the game that a request is about, and checks that its page is up to date."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from accounts.models import Player
from accounts.visitors import locked
from games.engine import NOTES, ClockSignal, Play, Verb
from games.features.play import offers, store
from games.features.play.history import actions_of
from games.features.play.log import counted_size
from games.models import Game


class NoSuchGame(Exception):
    """The game does not exist, or it is another player's."""


class Stale(Exception):
    """The log holds actions that the page did not know of."""

    def __init__(self, game: Game, dropped: int = 0) -> None:
        super().__init__(
            gettext("This game went on in another tab or on another device. Here it is now.")
        )
        self.game = game
        self.dropped = dropped
        """How many of the plays that were sent are not in the log."""


class GameAccess(NamedTuple):
    """One request's way to one game, which may be stored or only offered."""

    key: UUID
    is_owner: store.OwnerCheck
    player: Callable[[], Player]
    """Called only when needed: an ordinary move loads no player."""
    ticket: str = ""
    browser_zone: str = ""
    before_storing: Callable[[], None] = lambda: None
    reserve: Callable[[int], None] = lambda _: None
    """Takes room for so many actions from the player's allowance, or raises IllegalMove."""

    def read(self) -> Game:
        return store.find(self.key, self.is_owner) or self._offered()

    @contextmanager
    def locked(self) -> Iterator[Game]:
        """Lock the game in a transaction. An offered game is stored only if it gains an action."""
        with transaction.atomic():
            if game := store.find(self.key, self.is_owner, lock=True):
                yield game
                return
            offer = self._offered()
            player = locked(self.player())
            self.before_storing()
            offers.store(player, offer)
            game = store.find(self.key, self.is_owner, lock=True)
            if game is None:
                raise NoSuchGame
            self.reserve(counted_size(0))
            yield game
            if game.is_open and not game.seq:
                transaction.set_rollback(True)

    def _offered(self) -> Game:
        game = offers.offered(self.player(), self.key, self.ticket) if self.ticket else None
        if game is None:
            raise NoSuchGame
        return game


def unlogged(
    game: Game, seq: int, plays: Sequence[Play | ClockSignal] = ()
) -> Sequence[Play | ClockSignal]:
    """Of the plays that a page made after action `seq`, those that the log does not hold yet."""
    if seq == game.seq:
        return plays
    moving = [index for index, play in enumerate(plays) if play not in (Verb.HINT, *ClockSignal)]
    if seq > game.seq:
        raise Stale(game, len(moving))
    since = actions_of(game, after=seq).exclude(word__in=NOTES)
    logged = list(since.values_list("word", flat=True)[: len(plays) + 1])
    for number, word in enumerate(logged):
        if number == len(moving) or str(plays[moving[number]]) != word:
            raise Stale(game, len(moving) - number)
    return plays[moving[len(logged) - 1] + 1 :] if logged else plays


def check_up_to_date(game: Game, seq: int) -> None:
    """Raise Stale if a card has moved since action `seq`."""
    unlogged(game, seq)
