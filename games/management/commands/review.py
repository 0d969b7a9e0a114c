from typing import Any

from django.core.management.base import CommandParser

from games.engine import play_all, write_moves
from games.formats import GameRecord
from games.judge import judge, lessons_of, yardsticks
from games.management.search_command import SearchCommand
from games.solver import review_game
from games.solver.review import SECONDS


class Command(SearchCommand):
    help = "Find the move that lost each game, and one that would have kept the win."
    default_seconds = SECONDS

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--coach", action="store_true", help="also judge the play by the cards that were seen"
        )

    def answer(self, record: GameRecord, options: dict[str, Any]) -> dict[str, Any]:
        found = self._turning_point(record, options)
        if not record.start.rules.is_vegas:
            return found
        coach, best, proven = yardsticks(record.start, options["seconds"])
        own, coach_home, most = (
            play_all(record.start, line).cards_home for line in (record.moves, coach, best)
        )
        return found | {
            "home": own,
            "coach_home": coach_home,
            "most_home": max(own, most),
            "proven": proven,
        }

    def _turning_point(self, record: GameRecord, options: dict[str, Any]) -> dict[str, Any]:
        if not options.get("coach"):
            outcome, lost_at, instead, _ = review_game(
                record.start, record.moves, options["seconds"]
            )
            return {"lost_at": lost_at, "instead": instead and str(instead), "outcome": outcome}
        (report,), accuracy, *_ = judge(record.start, record.moves, options["seconds"])
        lessons = [
            each for each in lessons_of(record.start, report) if each.is_clear and each.played
        ]
        return {
            "lost_at": report.lost_at,
            "instead": report.instead and str(report.instead),
            "outcome": report.outcome,
            "accuracy": accuracy,
            "chances": list(report.chances.items()),
            "missed": write_moves(report.missed) or None,
            "mistakes": [
                {
                    "at": each.made + 1,
                    "cost": each.cost,
                    "instead": write_moves(each.better),
                    "theme": each.theme,
                    "already_lost": each.already_lost,
                }
                for each in sorted(lessons, key=lambda each: each.made)
            ],
        }
