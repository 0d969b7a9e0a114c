"""Loads and saves a game in plain SQL. The ORM would cost a move four times the CPU."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db import connections

from games.models import Action, Deal, Game

OwnerCheck = Callable[[str | None, int | None, str | None], bool]
"""Given a player's guest key, user id and password hash: is this the one who is asking?"""

_GAME_FIELDS = [field.attname for field in Game._meta.concrete_fields]
_ACTION_FIELDS = [field.attname for field in Action._meta.concrete_fields]


def _columns(names: Sequence[str], pattern: str = '"{}"') -> str:
    return ", ".join(map(pattern.format, names))


_SELECT = f"""
    SELECT {_columns(_GAME_FIELDS, 'g."{}"')}, d.cards, p.guest_key, p.user_id, u.password
    FROM games_game g
    JOIN games_deal d ON d.id = g.deal_id
    JOIN accounts_player p ON p.id = g.player_id
    LEFT JOIN accounts_user u ON u.id = p.user_id AND u.is_active
    WHERE g."key" = %s"""
_INSERT = f"INSERT INTO games_action ({_columns(_ACTION_FIELDS)}) VALUES "
_ROW = f"({_columns(_ACTION_FIELDS, '%s')})"
_CHANGING = (*Game.SNAPSHOT, *Game.STOPWATCH)
_UPDATE = "UPDATE games_game SET " + _columns(_CHANGING, '"{}" = %s') + " WHERE id = %s"


def find(key: UUID, is_owner: OwnerCheck, *, lock: bool = False) -> Game | None:
    connection = connections["default"]
    # SQLite has no row locks: there the transaction already holds the one write lock.
    sql = _SELECT + " FOR UPDATE OF g" if lock and connection.vendor != "sqlite" else _SELECT
    with connection.cursor() as cursor:
        cursor.execute(sql, [key.hex])
        row = cursor.fetchone()
    if row is None or not is_owner(*row[-3:]):
        return None
    game = Game.from_db("default", _GAME_FIELDS, [_loaded(value) for value in row[:-4]])
    game.key = key
    game.deal = Deal.from_db("default", ["id", "cards"], [game.deal_id, row[-4]])
    return game


def save(game: Game, actions: Sequence[Action] = ()) -> None:
    """Append to the log of a locked game, and write its snapshot."""
    connection = connections["default"]
    adapt = connection.ops.adapt_datetimefield_value

    def stored(row: Game | Action, names: Sequence[str]) -> list[Any]:
        values = (getattr(row, name) for name in names)
        return [adapt(value) if isinstance(value, datetime) else value for value in values]

    with connection.cursor() as cursor:
        if actions:
            values = [value for action in actions for value in stored(action, _ACTION_FIELDS)]
            cursor.execute(_INSERT + ", ".join([_ROW] * len(actions)), values)
        cursor.execute(_UPDATE, [*stored(game, _CHANGING), game.pk])


def _loaded(value: Any) -> Any:
    naive = isinstance(value, datetime) and value.tzinfo is None
    return value.replace(tzinfo=UTC) if naive else value
