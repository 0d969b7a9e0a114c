"""What the file commands share: a file of games in, a JSON object a line out."""

import io
import json
import re
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, cast

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine import DRAWS, IllegalMove, Record, Unreadable
from games.engine.files import Numbered, games_in
from games.engine.records import numbered_lines, read_game
from games.engine.titles import other_order


class RecordCommand(BaseCommand):
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a file of games or deals, or - for standard input")
        parser.add_argument(
            "--draw", type=int, choices=DRAWS, help="for deals that name no draw (default: 1)"
        )

    def answer(self, record: Record, options: dict[str, Any]) -> dict[str, Any]:
        raise NotImplementedError

    def track(self, lines: Iterable[Numbered]) -> Iterable[Numbered]:
        """A slow command shows its progress here."""
        return lines

    def handle(self, *args: Any, **options: Any) -> None:
        failures, draw, stream = 0, options.get("draw"), _open(options["file"])
        games = games_in(
            numbered_lines(stream),
            waits_for_moves=not stream.isatty(),
            on_title=partial(self._check_title, draw),
        )
        for number, game in self.track(games):
            try:
                record = read_game(game, draw or 1, partial(self._warn, number))
                answer = self.answer(record, options)
            except (Unreadable, IllegalMove) as fault:
                answer = {"error": f"Line {number}: {fault}"}
                failures += 1
            self.stdout.write(json.dumps(answer))
            self.stdout.flush()
        if failures:
            raise CommandError(f"{failures} of the lines could not be read.")

    def _warn(self, number: int, doubt: str) -> None:
        self.stderr.write(f"Line {number}: {doubt}")

    def _check_title(self, draw: int | None, number: int, title: str) -> None:
        if not draw and re.search(r"(?i)(draw|turn)\W?(3|three)\b", title):
            self._warn(number, "A title sets no draw. Deals that name none need --draw 3.")
        if doubt := other_order(title):
            self._warn(number, doubt)


def _open(name: str) -> io.BufferedReader:
    if name == "-":
        return cast(io.BufferedReader, sys.stdin.buffer)
    try:
        return Path(name).open("rb")
    except OSError as fault:
        raise CommandError(f"Cannot read {name}: {fault.strerror}.") from fault
