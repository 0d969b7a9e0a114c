"""Finds the games in a file. Each line is a game or part of one, is skipped, or is refused."""

import io
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.engine.cards import PACK
from games.engine.notation import Unreadable, quoted, read_draw
from games.engine.position import Position
from games.engine.ruleset import Rules, Scoring
from games.engine.seen import Seen
from games.formats import titles
from games.formats.deals import DRAW_LINE, LONGEST_DEAL, holds_deal, recognise, split_draw
from games.formats.labels import Label, count_cards, holds_cards, is_card, split_label, words
from games.formats.piles import ON_TABLE
from games.formats.reading import GameRecord, one_draw
from games.formats.rows import Header, Row, is_in_json, is_in_quotes, is_moves, is_whole
from games.formats.table_lines import with_tables_joined
from games.formats.tables import read_table
from games.formats.text_lines import LONGEST_LINE, TextLine, TextLines, lines_of

_MOST_TITLE_LINES = 20
_JSON_LINE = re.compile(r'\s*["“\[\]}]')
_MOVES_HEADING = re.compile(r"(?i)\s*moves?\W*")


class Entry(NamedTuple):
    """A game, or why it cannot be read, with the number of its first line."""

    row: int
    game: GameRecord | Seen | Unreadable


def read_file(
    file: io.BufferedIOBase,
    draw: int | None = None,
    warn: Callable[[int, str], None] = lambda *_: None,
    passes: int | None = None,
    scoring: Scoring = Scoring.STANDARD,
    *,
    tables: bool = False,
) -> Iterator[Entry]:
    """The file's games, as they arrive. The rules are for the deals that name none.

    `warn` is given a line's number and what was passed over there. With `tables`, tables in
    play are read too.
    """
    lines = TextLines(with_tables_joined(lines_of(file)) if tables else lines_of(file))
    usual = Rules(draw or 1, passes, scoring)
    return _Reader(lines, draw, usual, warn, is_typed=file.isatty()).entries()


class _Reader:
    def __init__(
        self,
        lines: TextLines,
        draw: int | None,
        usual: Rules,
        warn: Callable[[int, str], None],
        *,
        is_typed: bool,
    ) -> None:
        self.lines, self.default_draw, self.usual, self.warn = lines, draw, usual, warn
        # Someone at a terminal wants the answer before typing another line.
        self.waits_for_moves = not is_typed
        self.header: Header | None = None
        self.draw = ""
        """From the last line like "Draw 3"."""
        self.title = ""
        """The last title, which stands over every game until the next."""
        self.waiting: list[TextLine] = []
        """Titles and lines like "Draw 3", which are refused if no game follows."""
        self.allows_title = True

    def entries(self) -> Iterator[Entry]:
        for line in self.lines:
            try:
                if game := self._read(line):
                    yield Entry(line.number, game)
            except Unreadable as fault:
                self.waiting.clear()
                yield Entry(line.number, _with_encoding(line, fault))
        for line in self.waiting:
            yield Entry(line.number, _with_encoding(line, _no_game(line.text)))

    def _read(self, line: TextLine) -> GameRecord | Seen | None:
        """The game that begins at this line, or None for a header, a draw or a title."""
        if len(line.raw) > LONGEST_LINE:
            raise Unreadable(f"A line can be at most {LONGEST_LINE:,} characters long.")
        text = line.text
        if line.is_table:
            self._take_titles()
            draw = read_draw(self.draw) if self.draw else self.usual.draw
            return read_table(text, self.usual._replace(draw=draw))
        if header := Header.of(line.raw):
            self._set_header(line, header)
        elif found := DRAW_LINE.fullmatch(text):
            self.draw = found[1]
            self.waiting.append(line)
        elif self.header and self.header.separator in text:
            self.allows_title = False
            return self._game(line, self.header.row(self._closed(text)))
        elif split_draw(text):
            self.allows_title = False
            return self._game(line, Row.of(self._closed(text)))
        elif is_whole(text) or (holds_cards(text) and not _is_moves_line(text)):
            self.allows_title = True
            return self._game(line, self._bare_deal(line))
        elif self._is_title(text):
            self.waiting.append(line)
        elif text:
            titles.refuse_game_number(text)
            raise _no_game(text)
        return None

    def _set_header(self, line: TextLine, header: Header) -> None:
        self.header = header
        has_draw = "draw" in header.columns or self.draw or self.default_draw
        if header.columns["deal"] > 0 and not has_draw:
            self.warn(line.number, "The header names no draw column, so Draw 1 is used.")

    def _is_title(self, text: str) -> bool:
        has_room = self.allows_title and len(self.waiting) < _MOST_TITLE_LINES
        return has_room and titles.is_title(text) and not is_moves(text)

    def _take_titles(self) -> None:
        above = [each for each in self.waiting if not DRAW_LINE.fullmatch(each.text)]
        self.title, self.waiting = "\n".join(each.text for each in above) or self.title, []
        for title in above:
            if not self.default_draw and re.search(r"(?i)(draw|turn)\W?(3|three)\b", title.text):
                self.warn(title.number, "A title sets no draw. Deals that name none need --draw 3.")

    def _game(self, line: TextLine, row: Row) -> GameRecord:
        self._take_titles()
        named = read_draw(row.draw or self.draw) if row.draw or self.draw else None
        reading = recognise(row.deal)
        titles.check_order(self.title, reading.form)
        usual = self.usual._replace(draw=one_draw(named, reading.draw) or self.usual.draw)
        start = Position.dealt(reading.deal, reading.rules_or(usual))
        return GameRecord(start, row.read_moves(lambda doubt: self.warn(line.number, doubt)))

    def _closed(self, text: str) -> str:
        """The text with the lines below, up to the end of any JSON or quoted cell that it opens."""
        while len(text) < LONGEST_DEAL * 5:
            if is_in_json(text):
                line = self.lines.take_if(lambda line: bool(_JSON_LINE.match(line.text)))
            elif is_in_quotes(text):
                line = self.lines.take_if(lambda line: not _is_row(line.text))
            else:
                line = None
            if not line:
                break
            text += "\n" + line.text
        return text

    def _bare_deal(self, first: TextLine) -> Row:
        """A deal that names no draw, on one line or several, and the moves below it."""
        text = self._closed(first.text)
        layout = text if is_whole(text) else self._layout(first)
        row = Row.of(text) if layout == text else Row("", layout)
        if any(map(str.strip, row.moves)) or not self.waits_for_moves:
            return row
        moves, size = [], 0
        while line := self.lines.take_if(lambda line: _is_moves_line(line.text)):
            size += len(line.raw)
            if size <= LONGEST_LINE and not _MOVES_HEADING.fullmatch(line.text):
                moves.append(line.text)
        if size > LONGEST_LINE:
            raise Unreadable(f"A game's moves can be at most {LONGEST_LINE:,} characters long.")
        return row._replace(moves=[" ".join(moves)])

    def _layout(self, first: TextLine) -> str:
        """The lines from this one up to the 52nd card, or up to what cannot be part of the deal."""
        text, last = first.text, first.number
        while len(text) <= LONGEST_DEAL and (self.waits_for_moves or not is_whole(text)):
            line = self.lines.take_if(lambda line: _goes_on(text, line.text))  # noqa: B023
            if not line:
                break
            # A blank line may be all that sets piles apart.
            text += ("\n" if line.number == last + 1 else "\n\n") + line.text
            last = line.number
        return text


def _is_row(text: str) -> bool:
    return bool(split_draw(text)) or is_whole(text)


def _begins_game(text: str) -> bool:
    return bool(DRAW_LINE.fullmatch(text)) or _is_row(text)


def _is_moves_line(text: str) -> bool:
    holds_moves = is_moves(text) or _MOVES_HEADING.fullmatch(text)
    return bool(holds_moves) and not _begins_game(text) and not Header.of(text)


def _goes_on(layout: str, text: str) -> bool:
    """Whether a line is the next of this layout."""
    had = [word for word in words(layout) if is_card(word)]
    if len(had) >= len(PACK):
        return split_label(text)[0] is Label.EMPTY and not count_cards(text) and "-0" not in text
    if not text or _begins_game(text) or _is_moves_line(text):
        return False
    if not holds_deal(text):
        return len(text.strip()) <= 3  # A mistyped card.
    # After a deal that lacks a card, the next deal must not be drawn in.
    cards = [word for word in words(text) if is_card(word)]
    return len(had) <= ON_TABLE or 2 * sum(card in had for card in cards) <= len(cards)


def _no_game(text: str) -> Unreadable:
    if DRAW_LINE.fullmatch(text):
        return Unreadable(f"No deal follows {quoted(text.strip())}. Put it above its deal.")
    return Unreadable(
        f"{quoted(text.strip())} is not a game. A line needs the draw and the deal, with a tab "
        "between them. If it is a note, put # before it."
    )


def _with_encoding(line: TextLine, fault: Unreadable) -> Unreadable:
    """Adds the cause to a fault in a line that was not text."""
    if "\ufffd" in line.text or "\0" in line.text:
        return Unreadable(f"{fault} This line is not UTF-8: save the file as UTF-8 text.")
    return fault
