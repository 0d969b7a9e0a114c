"""Games that are shown before they are stored.

Looking at a table writes nothing. The page gets a ticket that says which game it was offered,
and the game's key is the signature of that ticket, so the first action can store the same game.
The cards follow from the secret key: a reload shows the same ones, and nobody can work them out.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import count
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import FormerGuest, Player
from accounts.visitors import saved
from games.engine.cards import PACK, from_letters, to_letters
from games.engine.cards import Deal as Order
from games.engine.notation import write_cards
from games.models import DailyDeal, Deal, Game, Kind, Status
from games.solver.dealing import first_winnable


class Table(NamedTuple):
    game: Game
    ticket: str = ""
    """Empty once the game is stored."""


def shuffled_table(
    player: Player, kind: str, draw: int, shown: str = "", on_screen: str = ""
) -> Table:
    """`shown` is the ticket that this browser was last given, which stands while it is unused.

    Of several open games, it gets the one whose key is `on_screen`, or else the last one played.
    """

    def shuffle_to_use(number: int) -> str:
        if kind == Kind.RANDOM:
            return "0"
        if shown.startswith(stem := _ticket(kind, draw, number, "")):
            return shown.removeprefix(stem)
        shuffles = (_shuffle(player, _ticket(kind, draw, number, str(each))) for each in count())
        return str(first_winnable(shuffles, draw).index)

    return _table(player, kind, draw, _games(player), shuffle_to_use, on_screen)


def practice_table(player: Player, order: Order, draw: int) -> Table:
    games = _games(player).filter(deal__cards=write_cards(order))
    return _table(player, Kind.PRACTICE, draw, games, lambda _: to_letters(order))


def daily_table(player: Player, daily: DailyDeal, *, on_day: bool = False) -> Table:
    games = _games(player).filter(daily=daily)
    if won := games.filter(status=Status.WON).first():
        return Table(won)
    game, ticket = _table(player, Kind.DAILY, 1, games, lambda _: daily.date.isoformat())
    return Table(game, f"{ticket}.{_stamp(game)}" if ticket and on_day else ticket)


def _stamp(game: Game) -> str:
    return salted_hmac("games.on_day", game.key.hex, algorithm="sha256").hexdigest()[:16]


def was_handed_on_day(game: Game, ticket: str) -> bool:
    """Whether this daily's table was given out on its own date."""
    return constant_time_compare(ticket.rpartition(".")[2], _stamp(game))


def _games(player: Player) -> QuerySet[Game]:
    games = Game.objects.select_related("deal")
    return games.filter(player=player) if player.pk else games.none()


def _table(
    player: Player,
    kind: str,
    draw: int,
    games: QuerySet[Game],
    detail: Callable[[int], str],
    on_screen: str = "",
) -> Table:
    games = games.filter(kind=kind, draw=draw)
    latest_first = (F("acted_at").desc(nulls_first=True), "-pk")
    if waiting := list(games.filter(status=Status.OPEN).order_by(*latest_first)):
        return Table(next((game for game in waiting if game.key.hex == on_screen), waiting[0]))
    tickets = (_ticket(kind, draw, number, detail(number)) for number in count(games.count()))
    ticket = next(t for t in tickets if not Game.objects.filter(key=_key(player, t)).exists())
    return Table(_game(player, ticket), ticket)


def _ticket(kind: str, draw: int, number: int, detail: str) -> str:
    return f"{kind}.{draw}.{number}.{detail}"


def _secret(player: Player, ticket: str, purpose: str) -> bytes:
    return salted_hmac(purpose, f"{player.seed}.{ticket}", algorithm="sha256").digest()


def _key(player: Player, ticket: str) -> UUID:
    return UUID(bytes=_secret(player, ticket, "games.key")[:16])


def _shuffle(player: Player, ticket: str) -> Order:
    lots = hashlib.shake_256(_secret(player, ticket, "games.cards")).digest(52 * 16)
    return tuple(sorted(PACK, key=lambda card: lots[16 * card : 16 * card + 16]))


def _game(player: Player, ticket: str) -> Game:
    kind, draw, _, detail = ticket.split(".")
    day = date.fromisoformat(detail) if kind == Kind.DAILY else None
    if day:
        deal = Deal.objects.get(dailydeal=day)
    else:
        deal = Deal.of(from_letters(detail) if kind == Kind.PRACTICE else _shuffle(player, ticket))
    return Game.of(deal, int(draw), key=_key(player, ticket), kind=kind, daily_id=day)


def offered(player: Player, key: UUID, ticket: str) -> Game | None:
    """The unsaved game, if this ticket was given to this player, or to them as a guest."""
    ticket = ".".join(ticket.split(".")[:4])
    if _key(player, ticket) == key:
        return _game(player, ticket)
    seeds = FormerGuest.objects.filter(heir=player.pk or 0).values_list("guest_key", flat=True)
    guests = (Player(seed=seed) for seed in seeds)
    return next((_game(guest, ticket) for guest in guests if _key(guest, ticket) == key), None)


def store(player: Player, game: Game) -> None:
    """Does nothing if another request has stored this game, or one that takes its place."""
    game.player = saved(player)
    with suppress(IntegrityError), transaction.atomic():
        if game.deal.pk is None:
            game.deal.save()
        game.save()
