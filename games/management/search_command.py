"""What `solve`, `review` and `coach` share beyond reading a file."""

import math
import sys
from argparse import ArgumentTypeError
from collections.abc import Iterable
from typing import Any, TextIO, cast

from django.core.management.base import CommandParser, OutputWrapper
from tqdm import tqdm
from tqdm.contrib import DummyTqdmFile

from games.formats import Entry
from games.management.record_command import RecordCommand


def above_zero(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise ArgumentTypeError(f"{text!r} is not a number above zero, such as 0.5")
    return number


class SlowCommand(RecordCommand):
    """A command that shows a progress bar on a terminal."""

    def handle(self, *args: Any, **options: Any) -> None:
        self._from_file = options["file"] != "-"
        self._terminal = options.get("stderr") or sys.stderr
        super().handle(*args, **options)

    def track(self, entries: Iterable[Entry]) -> Iterable[Entry]:
        if not self._terminal.isatty():
            return entries
        if self.stdout.isatty():
            # Answers go above the bar and not through it.
            self.stdout = OutputWrapper(cast(TextIO, DummyTqdmFile(sys.stdout)))
        # A file is read first, so that the bar knows its length.
        counted = list(entries) if self._from_file else entries
        return tqdm(counted, unit=" games", leave=False, file=self._terminal)


class SearchCommand(SlowCommand):
    """A command that searches: it has a time limit."""

    default_seconds: float

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--seconds",
            type=above_zero,
            default=self.default_seconds,
            metavar="S",
            help="CPU time for each game (default: %(default)s)",
        )
