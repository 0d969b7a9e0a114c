"""What the file commands share: a file of games in, a JSON object a line out."""

import io
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine import DRAWS, PASSES, IllegalMove, Scoring, Seen, Unreadable
from games.formats import Entry, GameRecord, read_file


def add_rule_arguments(parser: CommandParser) -> None:
    passes = "times through the stock (default: no limit)"
    parser.add_argument("--passes", type=int, choices=PASSES, help=passes)
    scorings = [scoring.value for scoring in Scoring]
    scoring = "vegas is 5 for each card home, less 52 (default: %(default)s)"
    parser.add_argument(
        "--scoring", type=str.lower, choices=scorings, default=scorings[0], help=scoring
    )


class RecordCommand(BaseCommand):
    requires_system_checks: list[str] = []
    reads_tables = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a file of games or deals, or - for standard input")
        parser.add_argument(
            "--draw", type=int, choices=DRAWS, help="for deals that name no draw (default: 1)"
        )
        add_rule_arguments(parser)

    def answer(self, record: GameRecord, options: dict[str, Any]) -> dict[str, Any]:
        raise NotImplementedError

    def answer_table(self, seen: Seen, options: dict[str, Any]) -> dict[str, Any]:
        """For a command that `reads_tables` in play."""
        raise NotImplementedError

    def track(self, entries: Iterable[Entry]) -> Iterable[Entry]:
        """A slow command shows its progress here."""
        return entries

    def handle(self, *args: Any, **options: Any) -> None:
        failures = 0
        rules = options["passes"], Scoring(options["scoring"])
        entries = read_file(
            _open(options["file"]),
            options.get("draw"),
            self._warn,
            *rules,
            tables=self.reads_tables,
        )
        for row, game in self.track(entries):
            try:
                if isinstance(game, Unreadable):
                    raise game
                answer = (
                    self.answer_table(game, options)
                    if isinstance(game, Seen)
                    else self.answer(game, options)
                )
            except (Unreadable, IllegalMove) as fault:
                answer = {"error": f"Line {row}: {fault}"}
                failures += 1
            self.stdout.write(json.dumps({"row": row, **answer}))
            self.stdout.flush()
        if failures:
            raise CommandError(f"{failures} of the lines could not be read.")

    def _warn(self, row: int, doubt: str) -> None:
        self.stderr.write(f"Line {row}: {doubt}")


def _open(name: str) -> io.BufferedReader:
    if name == "-":
        return cast(io.BufferedReader, sys.stdin.buffer)
    try:
        return Path(name).open("rb")
    except OSError as fault:
        raise CommandError(f"Cannot read {name}: {fault.strerror}.") from fault
