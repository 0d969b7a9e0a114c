"""Deals games. A new game is only offered: it is shown, and stored at its first action.

The page gets a ticket that names the offer, and the game's key is the signature of that ticket.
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
from games.engine import PACK, Deck, Rules, from_letters, to_letters, write_cards
from games.features.play import repeated_deals
from games.models import DailyDeal, Deal, Game, Kind, Status
from games.models.ruled import columns_of
from games.solver import (
    RANDOM_NUMBERS,
    Grade,
    NoneFound,
    candidate_from,
    first_of_grade,
    first_winnable,
    ready,
    tilt_for,
)

_MOST_SHUFFLES = 2_000

GOES_ON_WITH = "goes on with"
"""In the session: the kind and rules code of the game on screen when a guest signed in."""


class ShownGame(NamedTuple):
    game: Game
    ticket: str = ""
    """Empty once the game is stored."""


def shuffled_table(
    player: Player,
    kind: str,
    rules: Rules,
    shown: str = "",
    on_screen: str = "",
    grade: str = Grade.ANY,
) -> ShownGame:
    """The player's open game of this kind, or else a new offer.

    `shown` is the browser's last ticket, which stands while it is unused. Of several open games,
    the one whose key is `on_screen` comes first. Until the solver is ready, the deal has no grade.
    """
    games = _games(player).filter(kind=kind, **columns_of(rules))
    resumable = [
        game for game in _open(games) if game.key.hex == on_screen or comes_up(game, player, grade)
    ]
    if resumable:
        return ShownGame(
            next((game for game in resumable if game.key.hex == on_screen), resumable[0])
        )
    is_unrated_on_screen = (
        _key(player, shown).hex == on_screen
        and _grade(shown) == Grade.ANY
        and not games.filter(key=on_screen).exists()
    )
    if not is_unrated_on_screen:
        with suppress(NoneFound):
            return _shuffled_offer(player, games, kind, rules, grade, shown)
    return _shuffled_offer(player, games, kind, rules, Grade.ANY, shown)


def comes_up(game: Game, player: Player, grade: str = "") -> bool:
    """Whether an open game is shown before a new deal. It is not if another grade was chosen."""
    is_wanted = game.grade == (grade or player.preferences.grade)
    has_chosen = "grade" in player.chosen or player.preferences.simple
    return is_wanted or game.kind != Kind.WINNABLE or not has_chosen


def _shuffled_offer(
    player: Player, games: QuerySet[Game], kind: str, rules: Rules, grade: str, shown: str
) -> ShownGame:
    label = "" if grade == Grade.ANY else f"{grade}-"

    def shuffle_to_use(number: int) -> str:
        if kind == Kind.RANDOM:
            return "0"
        stem = _ticket(kind, rules, number, label)
        if shown.startswith(stem) and shown.removeprefix(stem).isdecimal():
            return label + shown.removeprefix(stem)
        shuffles = (_shuffle(player, f"{stem}{each}") for each in count())
        if not label:
            return str(first_winnable(shuffles, rules.draw, rules.passes).index)
        if not ready():
            raise NoneFound
        found = first_of_grade(
            islice(shuffles, _MOST_SHUFFLES), rules.draw, Grade(grade), rules.passes
        )
        return f"{label}{found.index}"

    # Only playing a grade's offer brings its next: no other grade does, and no guest's games.
    number = games.filter(grade=grade, adopted=False).count()
    return _offer(player, kind, rules, number, shuffle_to_use)


def practice_table(player: Player, deck: Deck, rules: Rules, challenge: str = "") -> ShownGame:
    """The Practice game of these cards. For a `challenge` that was won, it is that win."""
    played = _games(player).filter(deal__cards=write_cards(deck))
    games = played.filter(challenge=challenge)
    if challenge and (won := games.filter(status=Status.WON).order_by("pk").first()):
        return ShownGame(won)
    table = _table(player, Kind.PRACTICE, rules, games, lambda _: to_letters(deck) + challenge)
    if table.ticket:
        table.game.rehearsed = played.exists()
    return table


def daily_table(player: Player, daily: DailyDeal, *, on_day: bool = False) -> ShownGame:
    games = _games(player).filter(daily=daily)
    if won := games.filter(status=Status.WON).first():
        return ShownGame(won)
    game, ticket = _table(player, Kind.DAILY, Rules(1), games, lambda _: daily.date.isoformat())
    return ShownGame(game, f"{ticket}.{_stamp(game)}" if ticket and on_day else ticket)


def _stamp(game: Game) -> str:
    return salted_hmac("games.on_day", game.key.hex, algorithm="sha256").hexdigest()[:16]


def was_opened_on_day(game: Game, ticket: str) -> bool:
    """Whether this daily's table was given out on its own date."""
    return constant_time_compare(ticket.rpartition(".")[2], _stamp(game))


def _games(player: Player) -> QuerySet[Game]:
    return Game.objects.owned_by(player).select_related("deal")


def _open(games: QuerySet[Game]) -> QuerySet[Game]:
    """The last one played comes first."""
    return games.filter(status=Status.OPEN).order_by(F("acted_at").desc(nulls_first=True), "-pk")


def _table(
    player: Player, kind: str, rules: Rules, games: QuerySet[Game], detail: Callable[[int], str]
) -> ShownGame:
    games = games.filter(kind=kind, **columns_of(rules))
    if waiting := _open(games).first():
        return ShownGame(waiting)
    return _offer(player, kind, rules, games.count(), detail)


def _offer(
    player: Player, kind: str, rules: Rules, first: int, detail: Callable[[int], str]
) -> ShownGame:
    tickets = (_ticket(kind, rules, number, detail(number)) for number in count(first))
    ticket = next(t for t in tickets if not Game.objects.filter(key=_key(player, t)).exists())
    return ShownGame(_game(player, ticket), ticket)


def _ticket(kind: str, rules: Rules, number: int, detail: str) -> str:
    return f"{kind}.{rules.code}.{number}.{detail}"


def _secret(player: Player, ticket: str, purpose: str) -> bytes:
    return salted_hmac(purpose, f"{player.seed}.{ticket}", algorithm="sha256").digest()


def _key(player: Player, ticket: str) -> UUID:
    return UUID(bytes=_secret(player, ticket, "games.key")[:16])


def _grade(ticket: str) -> Grade:
    """The grade in a shuffled deal's ticket, which ends as in "12" or "hard-12"."""
    return Grade(ticket.rpartition(".")[2].rpartition("-")[0] or Grade.ANY)


def _shuffle(player: Player, ticket: str) -> Deck:
    stream = hashlib.shake_256(_secret(player, ticket, "games.cards"))
    kind, code, *_ = ticket.split(".")
    rules, grade = Rules.from_code(code), _grade(ticket)
    if grade != Grade.ANY or (kind == Kind.WINNABLE and tilt_for(rules, grade)):
        numbers = struct.unpack(f">{RANDOM_NUMBERS}Q", stream.digest(8 * RANDOM_NUMBERS))
        return candidate_from([number / 2**64 for number in numbers], rules, grade)
    lots = stream.digest(52 * 16)
    return tuple(sorted(PACK, key=lambda card: lots[16 * card : 16 * card + 16]))


def _game(player: Player, ticket: str) -> Game:
    kind, code, _, detail = ticket.split(".")
    fields: dict[str, object]
    if kind == Kind.DAILY:
        day = date.fromisoformat(detail)
        deal, fields = Deal.objects.get(dailydeal=day), {"daily_id": day}
    elif kind == Kind.PRACTICE:
        deal, fields = Deal.of(from_letters(detail[:52])), {"challenge": detail[52:]}
    else:
        deal, fields = Deal.of(_shuffle(player, ticket)), {"grade": _grade(ticket).value}
    return Game.of(deal, Rules.from_code(code), key=_key(player, ticket), kind=kind, **fields)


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
    """Store an offered game, unless another request has stored it or one in its place."""
    game.player = saved(player)
    with suppress(IntegrityError), transaction.atomic():
        if game.deal.pk is None:
            game.deal.save()
        game.save()
        repeated_deals.mark_new_game(game)


def series() -> str:
    """A public name for the secret key, by which a browser can tell that the key has changed."""
    return salted_hmac("games.offline.series", "", algorithm="sha256").hexdigest()[:8]
