import json
from itertools import islice
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine import DRAWS, write_cards, write_moves
from games.puzzles import read_bank


class Command(BaseCommand):
    help = "Print puzzles from the bank that ships, a JSON object on each line."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--draw", type=int, choices=DRAWS, help="only those of this draw")
        parser.add_argument("--count", type=int, metavar="N", help="how many (default: all)")

    def handle(self, *args: Any, draw: int | None, count: int | None, **options: Any) -> None:
        bank = [each for each in read_bank() if draw in (None, each.draw)]
        if count is not None and not 0 < count <= len(bank):
            raise CommandError(f"--count must be from 1 to {len(bank)}.")
        for each in islice(bank, count):
            lines = {"moves": write_moves(each.moves), "solution": write_moves(each.solution)}
            cards = {"draw": each.draw, "deal": write_cards(each.deal)}
            self.stdout.write(
                json.dumps(cards | lines | {"theme": each.theme, "rating": each.rating})
            )
