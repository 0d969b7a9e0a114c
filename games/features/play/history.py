"""Reads a game's past from its log: its moves, its undo list and the cards that were shown."""

from typing import NamedTuple, cast

from django.db.models import QuerySet

from games.engine import (
    PACK,
    Card,
    Effect,
    History,
    Move,
    Play,
    Verb,
    read_logged,
    showing,
    standing,
)
from games.features.play.log_rows import LogRow, LogRows, rows_of
from games.models import Action, Game

MOST_ACTIONS = 10_000


def actions_of(game: Game, after: int = 0) -> QuerySet[Action]:
    return Action.objects.filter(game=game.pk, seq__gt=after, seq__lte=game.seq).order_by("seq")


def attempt_from(game: Game) -> int:
    """The number of the earliest move that Undo can reach."""
    firsts = actions_of(game).filter(below=0).exclude(word__in=list(Verb))
    return firsts.values_list("seq", flat=True).last() or 1


def last_restart(game: Game) -> int:
    """The number of the latest restart, or 0."""
    restarts = actions_of(game, game.seq - MOST_ACTIONS).filter(word=Verb.RESTART)
    return restarts.values_list("seq", flat=True).last() or 0


def _latest(game: Game) -> list[LogRow]:
    """The whole log, or the last attempt of a daily that has outgrown it."""
    return rows_of(game, attempt_from(game) - 1 if game.seq > MOST_ACTIONS else 0)


def plays_of(game: Game) -> tuple[Play, ...]:
    return tuple(read_logged(row.word) for row in _latest(game))


def standing_moves(game: Game) -> tuple[Move, ...]:
    """The moves that lead from the deal to the table, without those that were taken back."""
    return tuple(cast(Move, read_logged(row.word)) for row in LogRows(game).line_to(game.last_move))


class UndoList(NamedTuple):
    """Every step that Undo and Redo can reach."""

    effects: list[Effect | None]
    """None for a restart."""
    automatic: list[bool]
    points: list[int]
    """Before the first step, and after each."""
    place: int


def undo_list(game: Game) -> UndoList:
    if not game.last_move and not game.last_undo:
        return UndoList([], [], [0], 0)
    rows = _latest(game)
    # Some undos and restarts are final, and keep nothing to go back by.
    backs = (at for at, row in enumerate(rows) if row.word in (Verb.UNDO, Verb.RESTART))
    cut = max((at + 1 for at in backs if not rows[at].below and not rows[at].detail), default=0)
    rows[:cut] = [rows[at] for at in standing(read_logged(row.word) for row in rows[:cut])]
    history = History(read_logged(row.word) for row in rows)
    steps = [rows[at] for at in history.steps]
    undone = (row for row in rows if (row.word, row.detail) == (Verb.UNDO, steps[-1].seq))
    return UndoList(
        [None if row.word == Verb.RESTART else Effect.from_number(row.detail) for row in steps],
        [bool(row.automatic) for row in steps],
        [row.points_before for row in steps]
        + [next((row.points_before for row in undone), game.points)],
        history.place,
    )


def known_cards(game: Game) -> set[Card]:
    """Every card that has been shown, also by a move that was taken back."""
    return {card for card in PACK if game.seen >> card & 1} | showing(game.start)
