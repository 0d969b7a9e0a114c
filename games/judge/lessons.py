"""What an attempt has to teach, the most important first."""

from typing import NamedTuple

from games.engine.describe import card_moves
from games.engine.moves import Line, Move
from games.engine.position import WASTE, Position
from games.engine.seen import Seen, follow
from games.judge.findings import Finding, Report
from games.judge.reasons import Reason
from games.judge.themes import Theme, theme_of


class Lesson(NamedTuple):
    made: int
    """How many moves came before it."""
    position: Position
    seen: Seen
    played: Move | None
    """None where the player gave up."""
    better: Line
    reason: Reason | None
    theme: Theme
    cost: float
    is_clear: bool
    """It is a mistake, or the move that was missed. The others are slips."""
    already_lost: bool


def lessons_of(start: Position, report: Report) -> list[Lesson]:
    along = list(follow(start, report.moves))

    def lesson(
        made: int, cost: float, better: Line, reason: Reason | None, *, is_clear: bool
    ) -> Lesson:
        position, known = along[made]
        played = next(iter(report.moves[made:]), None)
        # The better line may use cards that were shown before an undo.
        drawn = (step.card for step in card_moves(position, better) if step.effect.source == WASTE)
        seen = Seen.of(position, known.union(drawn))
        theme = theme_of(position, played, better, reason)
        lost = report.is_lost_after(made)
        return Lesson(made, position, seen, played, better, reason, theme, cost, is_clear, lost)

    def rank(each: Lesson) -> tuple[bool, bool, bool, float]:
        is_blamed = report.finding in (Finding.MISTAKE, Finding.DOUBTFUL)
        is_turning_point = not each.played or (is_blamed and each.made + 1 == report.lost_at)
        return is_turning_point, each.is_clear, not each.already_lost, each.cost

    found = [
        lesson(each.at - 1, each.cost, each.instead, each.reason, is_clear=each in report.mistakes)
        for each in report.faults
    ]
    if report.missed and report.moves:
        found.append(
            lesson(len(report.moves), report.last_chance, report.missed, None, is_clear=True)
        )
    return sorted(found, key=rank, reverse=True)
