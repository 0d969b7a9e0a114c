"""Fills the table of puzzles: from the bank that ships, and with more in idle time."""

import hashlib
from collections.abc import Iterable
from datetime import timedelta
from functools import cache

from django.utils import timezone

from games import puzzles, tasks
from games.engine import DRAWS, shuffled, to_letters
from games.models import Puzzle, PuzzleTry, Question
from games.puzzles.ratings import NEW_PUZZLE_SPREAD

MOST_PUZZLES = 20_000
DEALS_AN_HOUR = 20
"""Of each draw."""


def _row(puzzle: puzzles.Puzzle) -> Puzzle:
    more = {"draw": puzzle.draw, "rating": puzzle.rating, "spread": NEW_PUZZLE_SPREAD}
    seen = puzzles.stock_seen(puzzle.position)
    row = Puzzle.of(seen, puzzle.solution, puzzle.tempting, puzzle.theme, **more)
    row.key = hashlib.sha256(row.position.encode()).hexdigest()[:16]
    return row


def _store(found: Iterable[puzzles.Puzzle]) -> None:
    Puzzle.objects.bulk_create(map(_row, found), ignore_conflicts=True)


@cache
def _last_key() -> str:
    *_, last = puzzles.read_bank()
    return _row(last).key


def load_shipped() -> None:
    """Its last puzzle tells whether this version's bank is there."""
    if not Puzzle.objects.filter(key=_last_key()).exists():
        _store(puzzles.read_bank())


def add_puzzles() -> None:
    """From new shuffles, on a site where puzzles are in use and no search is waiting."""
    newest = PuzzleTry.objects.order_by("pk").last()
    if not newest or newest.at < timezone.now() - timedelta(days=1):
        return
    for draw in DRAWS:
        is_busy = Question.objects.filter(status=Question.Status.WAITING).exists()
        if not is_busy and Puzzle.objects.count() < MOST_PUZZLES:
            deals = [to_letters(shuffled()) for _ in range(DEALS_AN_HOUR)]
            _store(map(puzzles.Puzzle.from_text, tasks.new_puzzles.ask(deals, draw)))
