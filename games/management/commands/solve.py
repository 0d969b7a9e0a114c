from typing import Any

from django.core.management.base import CommandParser

from games.engine import play_all, write_moves
from games.formats import GameRecord
from games.management.search_command import SearchCommand
from games.solver import solve_position


class Command(SearchCommand):
    help = "Say whether the position after each game's moves can be won, and how."
    default_seconds = 10.0

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--short", action="store_true", help="tidy the winning line")

    def answer(self, record: GameRecord, options: dict[str, Any]) -> dict[str, Any]:
        position = play_all(record.start, record.moves)
        verdict, line, seconds = solve_position(
            position, options["seconds"], short=options["short"]
        )
        return {"verdict": verdict, "line": write_moves(line), "seconds": round(seconds, 4)}
