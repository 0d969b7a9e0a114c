import time
from argparse import ArgumentTypeError
from collections.abc import Iterable
from typing import Any

from django.core.management.base import CommandParser

from games import coach
from games.engine import (
    PACK,
    Card,
    Position,
    Seen,
    Unreadable,
    follow,
    play_all,
    write_moves,
)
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
    reads_tables = True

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
            return _advice(Seen.of(position, known), options["effort"])
        return _game(position, known, options["effort"])

    def answer_table(self, seen: Seen, options: dict[str, Any]) -> dict[str, Any]:
        if not options["play"]:
            return _advice(seen, options["effort"])
        if seen.unknown:
            raise Unreadable("--play needs every card, and this table has some that are not known.")
        return _game(seen.imagined(), seen.known, options["effort"])


def _game(position: Position, known: Iterable[Card], effort: float) -> dict[str, Any]:
    coach.warm()
    began = time.thread_time()
    line = coach.play(position, known, effort)
    seconds, end = round(time.thread_time() - began, 4), play_all(position, line)
    return {"line": write_moves(line), "won": end.won, "home": end.cards_home, "seconds": seconds}


def _advice(seen: Seen, effort: float) -> dict[str, Any]:
    line, value = coach.choose(seen, effort)
    if not seen.rules.is_vegas:
        return {"line": write_moves(line), "chance": round(value, 4)}
    chance = coach.chance(seen._replace(rules=seen.rules.played_to_win()), effort)
    expected = round(value * len(PACK), 2)
    return {"line": write_moves(line), "chance": round(chance, 4), "expected_home": expected}
