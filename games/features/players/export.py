"""Everything that the site holds about a player, as JSON.

A row is written with all its fields, so a new field is in the download unless LEFT_OUT names it.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model

from accounts.auth import ways_in
from accounts.models import Player, User
from games.batches import in_batches
from games.features.play.log_rows import opening_actions
from games.features.review.reviews import REVIEWABLE
from games.features.table.challenges import WinResult
from games.models import (
    Action,
    CleanTally,
    DailyResult,
    Game,
    PackMatch,
    PlayerDays,
    PuzzleTry,
    Review,
    Streak,
    Tally,
)

FORMAT = 1
LEFT_OUT: dict[type[Model], set[str]] = {
    User: {"password"},
    Player: {"guest_key", "seed"},
    # The position holds face-down cards. The others are given as `to_beat` and in the log.
    Game: {"position", "challenge", "opening"},
}
_PIECE_ACTIONS = 400
"""A few milliseconds' work. Between pieces, a download gives way to moves."""


def pieces(player: Player) -> Iterator[str]:
    """One JSON object, a few games at a time. No query stays open between the pieces."""
    results = DailyResult.objects.owned_by(player).order_by("daily")
    tries = PuzzleTry.objects.owned_by(player).select_related("puzzle")
    head = {
        "format": FORMAT,
        "account": player.user and _account(player.user),
        "player": _fields(player),
        "settings": asdict(player.preferences) | {"listed": player.listed},
        "tallies": _rows(Tally.objects.owned_by(player)),
        "clean_tallies": _rows(CleanTally.objects.owned_by(player).order_by("pk")),
        "dailies": [_fields(each) | {"daily": each.daily_id} for each in results],
        "streaks": _rows(Streak.objects.owned_by(player)),
        "time_zones": _rows(PlayerDays.objects.owned_by(player)),
        "real_pack": _rows(PackMatch.objects.owned_by(player)),
        "puzzles": [_fields(each) | {"puzzle": each.puzzle.key} for each in tries],
    }
    yield _dump(head).removesuffix("}") + ', "games": ['
    lead = "\n"
    for batch in in_batches(Game.objects.owned_by(player), _PIECE_ACTIONS):
        if games := _games(batch):
            yield lead + ",\n".join(map(_dump, games))
            lead = ",\n"
    yield "\n]}\n"


def _fields(row: Model) -> dict[str, Any]:
    """A row's values, without the numbers that link it to other rows."""
    own = (field for field in row._meta.fields if not field.is_relation and not field.primary_key)
    left_out = LEFT_OUT.get(row._meta.model, set())
    return {field.name: field.value_from_object(row) for field in own if field.name not in left_out}


def _rows(rows: Iterable[Model]) -> list[dict[str, Any]]:
    return [_fields(row) for row in rows]


def _account(user: User) -> dict[str, Any]:
    return _fields(user) | {
        "name": user.username,
        "since": user.date_joined,
        "addresses": _rows(EmailAddress.objects.filter(user=user).order_by("pk")),
        "passkeys": _rows(ways_in.passkeys(user)),
        "providers": _rows(SocialAccount.objects.filter(user=user).order_by("pk")),
    }


def _games(batch: list[int]) -> list[dict[str, Any]]:
    rows = Game.objects.filter(pk__in=batch).select_related("deal").prefetch_related("mistake_set")
    games = list(rows.order_by("pk"))
    reviews = Review.objects.in_bulk([game.pk for game in games])
    columns = ("at", "word", "gap_ms", "automatic")
    logs = {
        game.pk: [[getattr(each, name) for name in columns] for each in opening_actions(game)]
        for game in games
    }
    actions = Action.objects.filter(game__in=list(logs)).order_by("game", "seq")
    for game_id, *row in actions.values_list("game", *columns):
        logs[game_id].append(row)
    return [_game(game, reviews.get(game.pk)) | _log(logs[game.pk][: game.seq]) for game in games]


def _log(rows: list[list[Any]]) -> dict[str, list[Any]]:
    return {
        "log": [(at, word) for at, word, *_ in rows],
        "gaps": [gap for _, _, gap, _ in rows],
        "automatic": [number for number, (*_, is_automatic) in enumerate(rows) if is_automatic],
    }


def _game(game: Game, review: Review | None) -> dict[str, Any]:
    return _fields(game) | {
        "score": game.score,
        "seconds": game.seconds,
        "clean": game.is_clean,
        "to_beat": _to_beat(game),
        "daily": game.daily_id,
        # The deal of an open game would show its face-down cards.
        "deal": game.deal.cards if game.status in REVIEWABLE else None,
        "review": review and _fields(review),
        "mistakes": _rows(game.mistake_set.all()),
    }


def _to_beat(game: Game) -> dict[str, Any] | None:
    if not game.challenge:
        return None
    result = WinResult.from_text(game.challenge)
    return {name: getattr(result, name) for name in ("seconds", "moves", "score", "hints", "clean")}


def _dump(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
