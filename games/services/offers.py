"""Games that are shown before they are stored.

Looking at a table writes nothing. The page gets a ticket that says which game it was offered,
and the game's key is the signature of that ticket, so the first action can store the same game.
The cards follow from the secret key: a reload shows the same ones, and nobody can work them out.
"""

import hashlib
import struct
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import count, islice
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import FormerGuest, Player
from accounts.visitors import saved
from games.engine import PACK, Grade, from_letters, to_letters, write_cards
from games.engine import Deal as Order
from games.models import DailyDeal, Deal, Game, Kind, Status
from games.services import rehearsals
from games.solver import LOTS, NoneFound, drawn, first_of_grade, first_winnable, ready

_MOST_SHUFFLES = 2_000

GOES_ON_WITH = "goes on with"
"""In the session: the kind and draw of the game that was on screen when a guest signed in."""


class Table(NamedTuple):
    game: Game
    ticket: str = ""
    """Empty once the game is stored."""


def shuffled_table(
    player: Player,
    kind: str,
    draw: int,
    shown: str = "",
    on_screen: str = "",
    grade: str = Grade.ANY,
) -> Table:
    """`shown` is the ticket that this browser was last given, which stands while it is unused.

    Of several open games, it gets the one whose key is `on_screen`, or else the last one played.
    Until the solver is ready to rate deals, a deal of no grade stands in.
    """
    games = _games(player).filter(kind=kind, draw=draw)
    resumable = [
        game for game in _open(games) if game.key.hex == on_screen or comes_up(game, player, grade)
    ]
    if resumable:
        return Table(next((game for game in resumable if game.key.hex == on_screen), resumable[0]))
    is_unrated_on_screen = (
        _key(player, shown).hex == on_screen
        and _grade(shown) == Grade.ANY
        and not games.filter(key=on_screen).exists()
    )
    if not is_unrated_on_screen:
        with suppress(NoneFound):
            return _shuffled_offer(player, games, kind, draw, grade, shown)
    return _shuffled_offer(player, games, kind, draw, Grade.ANY, shown)


def comes_up(game: Game, player: Player, grade: str = "") -> bool:
    """Whether an open game comes before a new deal. Only choosing a grade puts another's aside."""
    is_wanted = game.grade == (grade or player.preferences.grade)
    return is_wanted or game.kind != Kind.WINNABLE or "grade" not in player.chosen


def _shuffled_offer(
    player: Player, games: QuerySet[Game], kind: str, draw: int, grade: str, shown: str
) -> Table:
    label = "" if grade == Grade.ANY else f"{grade}-"

    def shuffle_to_use(number: int) -> str:
        if kind == Kind.RANDOM:
            return "0"
        stem = _ticket(kind, draw, number, label)
        if shown.startswith(stem) and shown.removeprefix(stem).isdecimal():
            return label + shown.removeprefix(stem)
        shuffles = (_shuffle(player, f"{stem}{each}") for each in count())
        if not label:
            return str(first_winnable(shuffles, draw).index)
        if not ready():
            raise NoneFound
        found = first_of_grade(islice(shuffles, _MOST_SHUFFLES), draw, Grade(grade))
        return f"{label}{found.index}"

    return _offer(player, kind, draw, _next_number(games.filter(grade=grade)), shuffle_to_use)


def _next_number(games: QuerySet[Game]) -> int:
    """Only playing a grade's offer brings its next: no other grade does, and no guest's games."""
    return games.filter(adopted=False).count()


def practice_table(player: Player, order: Order, draw: int, challenge: str = "") -> Table:
    """`challenge` is a result to beat. A challenge that was answered shows how that went."""
    played = _games(player).filter(deal__cards=write_cards(order))
    games = played.filter(challenge=challenge)
    if challenge and (won := games.filter(status=Status.WON).order_by("pk").first()):
        return Table(won)
    table = _table(player, Kind.PRACTICE, draw, games, lambda _: to_letters(order) + challenge)
    if table.ticket:
        table.game.rehearsed = played.exists()
    return table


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
    return Game.objects.owned_by(player).select_related("deal")


def _open(games: QuerySet[Game]) -> QuerySet[Game]:
    """The last one played comes first."""
    return games.filter(status=Status.OPEN).order_by(F("acted_at").desc(nulls_first=True), "-pk")


def _table(
    player: Player, kind: str, draw: int, games: QuerySet[Game], detail: Callable[[int], str]
) -> Table:
    games = games.filter(kind=kind, draw=draw)
    if waiting := _open(games).first():
        return Table(waiting)
    return _offer(player, kind, draw, games.count(), detail)


def _offer(player: Player, kind: str, draw: int, first: int, detail: Callable[[int], str]) -> Table:
    tickets = (_ticket(kind, draw, number, detail(number)) for number in count(first))
    ticket = next(t for t in tickets if not Game.objects.filter(key=_key(player, t)).exists())
    return Table(_game(player, ticket), ticket)


def _ticket(kind: str, draw: int, number: int, detail: str) -> str:
    return f"{kind}.{draw}.{number}.{detail}"


def _secret(player: Player, ticket: str, purpose: str) -> bytes:
    return salted_hmac(purpose, f"{player.seed}.{ticket}", algorithm="sha256").digest()


def _key(player: Player, ticket: str) -> UUID:
    return UUID(bytes=_secret(player, ticket, "games.key")[:16])


def _grade(ticket: str) -> Grade:
    """Of a shuffled deal, whose ticket ends as in "12" or "hard-12"."""
    return Grade(ticket.rpartition(".")[2].rpartition("-")[0] or Grade.ANY)


def _shuffle(player: Player, ticket: str) -> Order:
    stream = hashlib.shake_256(_secret(player, ticket, "games.cards"))
    if (grade := _grade(ticket)) != Grade.ANY:
        numbers = struct.unpack(f">{LOTS}Q", stream.digest(8 * LOTS))
        return drawn([number / 2**64 for number in numbers], int(ticket.split(".")[1]), grade)
    lots = stream.digest(52 * 16)
    return tuple(sorted(PACK, key=lambda card: lots[16 * card : 16 * card + 16]))


def _game(player: Player, ticket: str) -> Game:
    kind, draw, _, detail = ticket.split(".")
    fields: dict[str, object]
    if kind == Kind.DAILY:
        day = date.fromisoformat(detail)
        deal, fields = Deal.objects.get(dailydeal=day), {"daily_id": day}
    elif kind == Kind.PRACTICE:
        deal, fields = Deal.of(from_letters(detail[:52])), {"challenge": detail[52:]}
    else:
        deal, fields = Deal.of(_shuffle(player, ticket)), {"grade": _grade(ticket).value}
    return Game.of(deal, int(draw), key=_key(player, ticket), kind=kind, **fields)


def offered(player: Player, key: UUID, ticket: str) -> Game | None:
    """The unsaved game, if this ticket was given to this player, or to them as a guest."""
    ticket = ".".join(ticket.split(".")[:4])
    if _key(player, ticket) == key:
        return _game(player, ticket)
    seeds = FormerGuest.who_joined(player).values_list("guest_key", flat=True)
    for guest in (Player(seed=seed) for seed in seeds):
        if _key(guest, ticket) == key:
            game = _game(guest, ticket)
            game.adopted = True
            return game
    return None


def store(player: Player, game: Game) -> None:
    """Does nothing if another request has stored this game, or one that takes its place."""
    game.player = saved(player)
    with suppress(IntegrityError), transaction.atomic():
        if game.deal.pk is None:
            game.deal.save()
        game.save()
        rehearsals.note(game)
