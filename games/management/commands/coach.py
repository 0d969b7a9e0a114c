import time
from argparse import ArgumentTypeError
from typing import Any

from django.core.management.base import CommandParser

from games import coach
from games.engine import Seen, follow, play_all, write_moves
from games.formats import GameRecord
from games.management.search_command import SlowCommand, above_zero

_MOST_EFFORT = 100


def _effort(text: str) -> float:
    effort = above_zero(text)
    if effort > _MOST_EFFORT:
        raise ArgumentTypeError(f"the most is {_MOST_EFFORT}")
    return effort


class Command(SlowCommand):
    help = "Give the next moves of a player who sees no hidden card, and its chance of winning."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--play", action="store_true", help="play each game to its end")
        parser.add_argument(
            "--effort",
            type=_effort,
            default=1,
            metavar="N",
            help="think about N times as long (default: %(default)s)",
        )

    def answer(self, record: GameRecord, options: dict[str, Any]) -> dict[str, Any]:
        *_, (position, known) = follow(record.start, record.moves)
        if not options["play"]:
            line, chance = coach.choose(Seen.of(position, known), options["effort"])
            return {"line": write_moves(line), "chance": round(chance, 4)}
        coach.warm()
        began = time.thread_time()
        line = coach.play(position, known, options["effort"])
        seconds = round(time.thread_time() - began, 4)
        return {"line": write_moves(line), "won": play_all(position, line).won, "seconds": seconds}
