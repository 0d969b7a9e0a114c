"""Everything that the site holds about a player, as JSON."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from accounts.models import Player
from games.challenges import Result
from games.models import Action, CleanTally, DailyResult, Game, PackMatch, Tally
from games.services.batches import in_batches
from games.services.reviews import REVIEWABLE
from games.services.rows import opening_actions

FORMAT = 1
_PIECE_ACTIONS = 400
"""A few milliseconds' work. Between pieces, a download gives way to moves."""


def pieces(player: Player) -> Iterator[str]:
    """One JSON object, a few games at a time. No query stays open between the pieces."""
    user = player.user
    results = DailyResult.objects.owned_by(player).order_by("daily")
    clean = CleanTally.objects.owned_by(player).order_by("pk")
    head = {
        "format": FORMAT,
        "account": user and {"name": user.username, "email": user.email, "since": user.date_joined},
        "settings": asdict(player.preferences) | {"listed": player.listed},
        "tallies": list(Tally.objects.owned_by(player).values("kind", "draw", "won", "dealt")),
        "clean_tallies": list(clean.values("month", "draw", "grade", "won", "dealt")),
        "dailies": list(results.values("daily", "won", "on_time", "hinted", "seconds")),
        "real_pack": list(PackMatch.objects.owned_by(player).values("started_at", "came_out")),
    }
    yield _dump(head).removesuffix("}") + ', "games": ['
    lead = "\n"
    for batch in in_batches(Game.objects.owned_by(player), _PIECE_ACTIONS):
        if games := _games(batch):
            yield lead + ",\n".join(map(_dump, games))
            lead = ",\n"
    yield "\n]}\n"


def _games(batch: list[int]) -> list[dict[str, Any]]:
    games = list(Game.objects.filter(pk__in=batch).select_related("deal").order_by("pk"))
    logs: dict[int, list[list[Any]]] = {
        game.pk: [[each.at, each.word, each.gap_ms] for each in opening_actions(game)]
        for game in games
    }
    actions = Action.objects.filter(game__in=list(logs)).order_by("game", "seq")
    for game_id, *row in actions.values_list("game", "at", "word", "gap_ms"):
        logs[game_id].append(row)
    return [_game(game) | _log(logs[game.pk][: game.seq]) for game in games]


def _log(rows: list[list[Any]]) -> dict[str, list[Any]]:
    return {"log": [(at, word) for at, word, _ in rows], "gaps": [gap for *_, gap in rows]}


def _game(game: Game) -> dict[str, Any]:
    names = ("kind", "draw", "status", "score", "seconds", "hints", "begun_at", "ended_at")
    return {
        **{name: getattr(game, name) for name in names},
        "grade": game.grade,
        "clean": game.is_clean,
        "adopted": game.adopted,
        "to_beat": _to_beat(game),
        "daily": game.daily_id,
        # The deal of an open game would show its face-down cards.
        "deal": game.deal.cards if game.status in REVIEWABLE else None,
    }


def _to_beat(game: Game) -> dict[str, Any] | None:
    if not game.challenge:
        return None
    result = Result.from_text(game.challenge)
    return {name: getattr(result, name) for name in ("seconds", "moves", "score", "hints", "clean")}


def _dump(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
