"""A game as a file holds it: the draw, the deal and optional moves."""

import codecs
import io
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games.engine.columns import Columns, holds_deal, looks_like_moves
from games.engine.deal_forms import agreed, recognise
from games.engine.moves import Move
from games.engine.notation import move_words, read_moves
from games.engine.position import Position
from games.engine.text import Unreadable, quoted, read_draw, without_comments, words_in

LONGEST_LINE = 200_000


class Record(NamedTuple):
    start: Position
    moves: tuple[Move, ...]


def numbered_lines(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """The lines that hold anything. An overlong line is cut just past the limit."""
    # Spreadsheets save tab-separated text as UTF-16.
    wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(stream, "utf-16" if wide else "utf-8-sig", errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE + 1)
        if words_in(line):
            yield number, line


def read_record(line: str) -> Record:
    is_too_long = len(line) > LONGEST_LINE
    return read_game(Columns(None, line) if is_too_long else Columns.of(without_comments(line)))


def read_game(game: Columns, draw: int = 1, warn: Callable[[str], None] = lambda _: None) -> Record:
    """`draw` is for a deal that names none. `warn` is told of moves in a column that is ignored."""
    if len(game.deal) > LONGEST_LINE:
        raise Unreadable(f"A line can be at most {LONGEST_LINE:,} characters long.")
    if game.draw is None and not any(map(holds_deal, game.deal.splitlines())):
        raise Unreadable("A line needs the draw and the deal, with a tab between them.")
    named = None if game.draw is None else read_draw(game.draw)
    reading = recognise(game.deal)
    start = Position.dealt(reading.deal, agreed(named, reading.draw) or draw)
    return Record(start, _moves(game.further, warn))


def _moves(cells: Sequence[str], warn: Callable[[str], None]) -> tuple[Move, ...]:
    """The first column's moves, or one from each column if that is how they are written."""
    filled = [cell for cell in cells if words_in(cell)]
    run = next((at for at, cell in enumerate(filled) if not looks_like_moves(cell)), len(filled))
    is_split = run > 1 and all(len(move_words(cell)) == 1 for cell in filled[:run])
    taken, ignored = (filled[:run], filled[run:]) if is_split else (cells[:1], cells[1:])
    if stray := next(filter(looks_like_moves, ignored), ""):
        warn(
            f"{quoted(stray.strip())} is in a further column, so it was not played. "
            "Write a game's moves in one column, with spaces between."
        )
    return tuple(move for cell in taken for move in read_moves(cell))
