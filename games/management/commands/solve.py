import time
from typing import Any

from django.core.management.base import CommandParser

from games.engine import PACK, Position, play_all, write_moves
from games.formats import GameRecord
from games.management.search_command import SearchCommand
from games.solver import Verdict, most_home, solve_position, warm

_SHARE_FOR_MOST = 0.85
"""The rest of the time is for the verdict, which may be the easier to prove."""


class Command(SearchCommand):
    help = "Say whether the position after each game's moves can be won, and how."
    default_seconds = 10.0

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--short", action="store_true", help="tidy the winning line")
        parser.add_argument(
            "--most-home", action="store_true", help="find the most cards that can go home"
        )

    def answer(self, record: GameRecord, options: dict[str, Any]) -> dict[str, Any]:
        position = play_all(record.start, record.moves)
        if options["most_home"]:
            return _most_home(position, options["seconds"], short=options["short"])
        verdict, line, seconds = solve_position(
            position, options["seconds"], short=options["short"]
        )
        return {"verdict": verdict, "line": write_moves(line), "seconds": round(seconds, 4)}


def _most_home(position: Position, seconds: float, *, short: bool) -> dict[str, Any]:
    warm()
    began = time.thread_time()
    home, line, proven = most_home(position, seconds * _SHARE_FOR_MOST)
    verdict = Verdict.WINNABLE if home == len(PACK) else Verdict.UNWINNABLE
    if not proven or (short and verdict is Verdict.WINNABLE):
        left = max(0, seconds - (time.thread_time() - began))
        found, win, _ = solve_position(position, left, short=short)
        if win:
            home, line, proven = len(PACK), win, True
        verdict = Verdict.WINNABLE if home == len(PACK) else found
    taken = round(time.thread_time() - began, 4)
    return {
        "verdict": verdict,
        "line": write_moves(line),
        "seconds": taken,
        "home": home,
        "proven": proven,
    }
