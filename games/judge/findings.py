"""What judging a game finds, and the form in which it is stored."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Self

from games.engine.moves import DRAW, Line, Move
from games.engine.notation import read_moves, write_moves
from games.judge.reasons import Harm, Reason
from games.solver.review import Outcome

FEWEST_CARDS = 5


class Swing(NamedTuple):
    at: int
    """How many moves had been made."""
    chance: float
    """What it came to."""
    by_player: bool


class Mistake(NamedTuple):
    at: int
    """The move's number, from 1."""
    cost: float
    instead: Line
    """A better line from the position before that move, up to the first new card."""
    reason: Reason | None
    """A slip where it was better to wait may have none."""


class Ending(StrEnum):
    WON = "won"
    LEFT = "left"
    RESTARTED = "restarted"
    UNDONE = "undone"


class Finding(StrEnum):
    """Why an attempt ended as it did."""

    WON = "won"
    NEVER = "never"
    UNPLAYED = "unplayed"
    ALIVE = "alive"
    MISTAKE = "mistake"
    """The losing move was a mistake, and the better line wins this very deal."""
    LUCK = "luck"
    LUCK_AND_PLAY = "luck and play"
    """The losing move was a fair one, but others were not."""
    DOUBTFUL = "doubtful"
    """The losing move was not judged, or was not the best but is not proven to blame."""
    UNKNOWN = "unknown"


class Report(NamedTuple):
    """On one attempt."""

    moves: Line
    ending: Ending
    finding: Finding
    outcome: Outcome
    lost_at: int | None
    instead: Move | None
    """These three are the solver's, which sees every card."""
    win: Line
    """A win from the deal, if one is known. It follows a lost attempt for as long as it can."""
    first_chance: float
    swings: tuple[Swing, ...]
    mistakes: tuple[Mistake, ...]
    """The costliest few, whatever the hidden cards made of them."""
    unjudged: tuple[int, ...]
    """The numbers of the moves that followed a hint, or were made for the player."""
    slips: tuple[Mistake, ...] = ()
    """The other costly moves for which there is a better line to show."""
    best_find: int | None = None
    """The number of a good move that was hard to see."""
    missed: Line = ()
    """If it was left while it could be won, what Hint would have said."""

    @property
    def faults(self) -> tuple[Mistake, ...]:
        return self.mistakes + self.slips

    @property
    def cards_judged(self) -> int:
        excused = set(self.unjudged)
        return sum(move != DRAW and at not in excused for at, move in enumerate(self.moves, 1))

    @property
    def chances(self) -> dict[int, float]:
        """By the number of moves made, wherever the chance was weighed."""
        return {0: self.first_chance} | {swing.at: swing.chance for swing in self.swings}

    @property
    def last_chance(self) -> float:
        return self.swings[-1].chance if self.swings else self.first_chance

    @property
    def costs(self) -> dict[int, float]:
        """By move number."""
        return {at: was - now for was, (at, now, by_player) in self.changes() if by_player}

    def is_lost_after(self, moves: int) -> bool:
        """Whether it is proven that no win is left once so many of the moves are made."""
        return self.lost_at is not None and moves >= self.lost_at

    def fall_at(self, number: int) -> tuple[float, float]:
        """The chance before a costly move, and after it but before any card that it shows."""
        changes = self.changes()
        return next((was, now) for was, (at, now, own) in changes if own and at == number)

    def changes(self) -> Iterator[tuple[float, Swing]]:
        """Each swing, with the chance before it."""
        befores = (self.first_chance, *(swing.chance for swing in self.swings))
        return zip(befores, self.swings, strict=False)

    def to_data(self) -> dict[str, Any]:
        lines = {name: write_moves(getattr(self, name)) for name in ("moves", "win", "missed")}
        faults = {
            name: [each._replace(instead=write_moves(each.instead)) for each in getattr(self, name)]
            for name in ("mistakes", "slips")
        }
        return self._asdict() | lines | faults | {"instead": str(self.instead or "")}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        return cls(
            read_moves(data["moves"]),
            Ending(data["ending"]),
            Finding(data["finding"]),
            Outcome(data["outcome"]),
            data["lost_at"],
            next(iter(read_moves(data["instead"])), None),
            read_moves(data["win"]),
            data["first_chance"],
            tuple(Swing(*swing) for swing in data["swings"]),
            tuple(map(_mistake, data["mistakes"])),
            tuple(data["unjudged"]),
            tuple(map(_mistake, data["slips"])),
            data["best_find"],
            read_moves(data["missed"]),
        )


def _mistake(data: Sequence[Any]) -> Mistake:
    at, cost, line, why = data
    return Mistake(at, cost, read_moves(line), why and Reason(Harm(why[0]), *why[1:]))


class Judgement(NamedTuple):
    reports: tuple[Report, ...]
    """Oldest first. The last is the attempt that the game ended on."""
    accuracy: float
    """From 0 to 100, over all of them."""
    taken_back: int
    """How many moves Undo and Restart took back, in these attempts and any shorter ones."""
    standing: int
    """How many of the last attempt's moves stood at the end."""

    @property
    def is_telling(self) -> bool:
        """Whether enough cards were moved for the accuracy to mean something."""
        return any(report.cards_judged >= FEWEST_CARDS for report in self.reports)

    def to_data(self) -> dict[str, Any]:
        return self._asdict() | {"reports": [report.to_data() for report in self.reports]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        reports = tuple(map(Report.from_data, data["reports"]))
        return cls(reports, data["accuracy"], data["taken_back"], data["standing"])
