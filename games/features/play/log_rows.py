"""Reads rows of a game's log. A retry's opening moves count as its first rows."""

from typing import NamedTuple

from games.engine import Effect, Move, UndoInfo, Verb
from games.models import Action, Game

_NEAR, _FAR = 50, 500
"""How many rows one query fetches: for a run of undos, and for a whole line."""


class LogRow(NamedTuple):
    """The fields of an `Action` that say what it did. It is much quicker to load."""

    seq: int
    word: str
    below: int
    detail: int
    points_before: int
    automatic: bool | None

    @property
    def step(self) -> UndoInfo:
        return UndoInfo(Effect.from_number(self.detail), self.points_before)


def write_opening(steps: list[tuple[Move, UndoInfo]]) -> str:
    return " ".join(f"{move},{effect.to_number()},{points}" for move, (effect, points) in steps)


def opening_rows(game: Game, after: int = 0, until: int | None = None) -> list[LogRow]:
    moves = (each.split(",") for each in game.opening.split()[after:until])
    return [
        LogRow(seq, word, seq - 1, int(detail), int(points), automatic=False)
        for seq, (word, detail, points) in enumerate(moves, after + 1)
    ]


def opening_actions(game: Game) -> list[Action]:
    """The opening as actions that were made with the game, and took no time. None is stored."""
    return [Action(at=game.created_at, gap_ms=0, **row._asdict()) for row in opening_rows(game)]


def rows_of(game: Game, after: int = 0, until: int | None = None) -> list[LogRow]:
    after, until = max(0, after), game.seq if until is None else until
    stored = Action.objects.filter(game=game.pk, seq__range=(after + 1, until)).order_by("seq")
    return [
        *opening_rows(game, after, until),
        *map(LogRow._make, stored.values_list(*LogRow._fields)),
    ]


class LogRows:
    """A game's rows by number. Each is fetched when it is first wanted, with those around it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._known: dict[int, LogRow | Action] = {}

    def add(self, action: Action) -> None:
        self._known[action.seq] = action

    def get(self, seq: int, fetch: int = _NEAR) -> LogRow | Action:
        if seq not in self._known:
            self._known |= {row.seq: row for row in rows_of(self._game, seq - fetch, seq + 10)}
        return self._known[seq]

    def line_to(self, seq: int) -> list[LogRow | Action]:
        """The moves from the deal up to this action. No other attempt is read."""
        line = []
        while seq and (row := self.get(seq, _FAR)).word != Verb.RESTART:
            line.append(row)
            seq = row.below
        return line[::-1]
