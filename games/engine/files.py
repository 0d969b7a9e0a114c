"""Finding the games among a file's lines: past titles and headers, and over several lines."""

import re
from collections.abc import Callable, Iterable, Iterator

from games.engine.cards import PACK
from games.engine.columns import Columns, Header, has_draw_column, holds_deal, looks_like_moves
from games.engine.deal_forms import DRAW_LINE, digits_in, is_coded
from games.engine.layouts import IN_STOCK, ON_TABLE, RULE, Written
from games.engine.records import LONGEST_LINE
from games.engine.text import without_comments, words_in

Numbered = tuple[int, Columns]
"""A game, and the number of its first line."""

_MOST_TITLE_LINES = 20
_MOST_ON_A_LINE = 47
"""A line with more cards is meant as a whole deal."""
_FIRST_LINES = (1, 7, IN_STOCK)
"""How many cards the first line of a layout may hold: a pile, a row or the stock."""


def games_in(
    lines: Iterable[tuple[int, str]],
    *,
    waits_for_moves: bool = True,
    on_title: Callable[[int, str], None] = lambda *_: None,
) -> Iterator[Numbered]:
    """The games, and the lines that fit nowhere, which `read_game` will refuse.

    A line that names its draw is given at once. A bare deal waits for any moves on the lines below.
    """
    finder = _Finder(on_title)
    for number, line in lines:
        yield from finder.add(number, line)
        if finder.block and finder.block.is_whole and not waits_for_moves:
            yield from finder.end_block()
    yield from finder.end_block()
    yield from finder.refuse_titles()


class _Finder:
    def __init__(self, on_title: Callable[[int, str], None]) -> None:
        self.on_title = on_title
        self.header: Header | None = None
        self.draw: str | None = None
        self.block: _Block | None = None
        self.titles: list[tuple[int, str]] = []
        """Words count as a title only once a game follows them."""
        self.expects_title = True

    def add(self, number: int, raw: str) -> Iterator[Numbered]:
        if len(raw) > LONGEST_LINE:
            yield from self.end_block()
            yield from self.refuse_titles()
            yield number, Columns(None, raw)
            return
        header, line = Header.of(raw), without_comments(raw)
        if not header and (_is_blank(line) or (self.block and self.block.takes(number, line))):
            return
        yield from self.end_block()
        if header:
            self.header = header
        elif named := DRAW_LINE.match(line):
            self.draw = named[1]
        elif row := self.header and self.header.columns(line):
            yield from self._game(number, row, may_go_on=False)
        elif not _is_title(line, row := Columns.of(line)):
            yield from self._game(number, row, may_go_on=_may_go_on(row))
        else:
            self.titles.append((number, line))
            if not self.expects_title or len(self.titles) > _MOST_TITLE_LINES:
                yield from self.refuse_titles()

    def _game(self, number: int, row: Columns, *, may_go_on: bool) -> Iterator[Numbered]:
        for title in self.titles:
            self.on_title(*title)
        self.titles, self.expects_title = [], may_go_on
        if may_go_on:
            self.block = _Block(number, row, self.draw)
        else:
            yield number, row._replace(draw=row.draw or self.draw)

    def end_block(self) -> Iterator[Numbered]:
        block, self.block = self.block, None
        if block:
            yield block.game()

    def refuse_titles(self) -> Iterator[Numbered]:
        titles, self.titles, self.expects_title = self.titles, [], False
        return ((number, Columns.of(line)) for number, line in titles)


def _is_blank(line: str) -> bool:
    return not words_in(line) or bool(RULE.fullmatch(line))


def _is_title(line: str, row: Columns) -> bool:
    if holds_deal(line) or looks_like_moves(line) or Written.of(line).is_stock or digits_in(line):
        return False
    if re.fullmatch(r"(?!(?:deal|card|game)s?\b)[a-z]+\s*", line):
        return False  # One bare word is more likely what is left of a row.
    # "3 deals from May" and "Games, 2026" are titles.
    if has_draw_column(line) or re.match(r"\W*\d *[\t,;|]", line):
        return False
    is_year = row.draw is not None and not row.draw.isdecimal() and row.deal.strip().isdecimal()
    has_deal = any(is_coded(cell) or len(_cards(cell)) > 7 for cell in (row.deal, *row.further))
    return is_year or not has_deal


def _holds_only_moves(line: str) -> bool:
    deal = Columns.of(line).deal
    return looks_like_moves(line) and (len(deal) < 9 or not holds_deal(deal))


def _may_go_on(row: Columns) -> bool:
    if any(map(words_in, row.further)) or looks_like_moves(row.deal):
        return False
    if not (holds_deal(row.deal) or digits_in(row.deal) or Written.of(row.deal).is_stock):
        return False
    is_open_json = row.deal.count("{") > row.deal.count("}")
    return row.draw is None or is_open_json or len(_cards(row.deal)) in _FIRST_LINES


def _cards(line: str) -> list[str]:
    """Its words, if they are meant as cards."""
    written = Written.of(line)
    return re.findall("...", digits_in(line)) or written.words * written.holds_cards


class _Block:
    """A deal that may run over several lines, and the moves on the lines below it."""

    def __init__(self, number: int, row: Columns, usual_draw: str | None) -> None:
        self.first = self.last = number
        self.draw, self.usual_draw = row.draw, usual_draw
        self.lines: list[str] = []
        self.moves: list[str] = []
        self.cards: list[str] = []
        self.size = self.open_braces = 0
        is_wrapped = 0 < len(_cards(row.deal)) <= _MOST_ON_A_LINE
        self.is_coded = "{" in row.deal or (is_coded(row.deal) and not is_wrapped)
        self._add(number, row.deal)

    @property
    def is_whole(self) -> bool:
        return self.open_braces <= 0 and (self.is_coded or len(self.cards) >= len(PACK))

    def takes(self, number: int, line: str) -> bool:
        self.size += len(line)
        if self.size > LONGEST_LINE or DRAW_LINE.match(line):
            return False
        if self.open_braces > 0:
            is_more = not holds_deal(line) or '"' in line.partition("{")[0]
        elif re.fullmatch(r"(?i)\s*moves?\s*:?\s*", line):
            return True
        elif _holds_only_moves(line):
            self.moves.append(line)
            return True
        else:
            # A spreadsheet quotes a cell of several lines, and the moves follow its last.
            cell, quote, after = line.partition('"')
            moves = [after] if quote and looks_like_moves(after) else []
            line = cell if moves else line
            if is_more := not self.moves and self._goes_on_with(number, line):
                self.moves += moves
        if is_more:
            self._add(number, line)
        return is_more

    def _goes_on_with(self, number: int, line: str) -> bool:
        written, cards = Written.of(line), _cards(line)
        if written.names_a_place and not cards:
            return not self.is_whole or (written.is_empty_at_first and not written.words)
        if self.is_whole or "{" in line or len(cards) > _MOST_ON_A_LINE:
            return False
        if not cards:
            return all(len(word) <= 3 for word in written.words) and not is_coded(line)
        # After a deal that lacks a card, the next deal must not be drawn in.
        repeats = sum(card in self.cards for card in cards) * 2 > len(cards)
        is_apart = number > self.last + 1 or len(cards) > 1 or len(_cards(self.lines[-1])) > 1
        return not (repeats and is_apart and len(self.cards) > ON_TABLE)

    def _add(self, number: int, line: str) -> None:
        if len(self.lines) == 1 and Written.of(line).label == "2":
            self.draw = None  # The 1 above was the number of a pile.
        self.open_braces += line.count("{") - line.count("}")
        # A blank line may be all that sets piles apart.
        gap = "\n" if self.lines and number > self.last + 1 else ""
        self.lines.append(gap + line.strip())
        self.cards += _cards(line) or Written.of(line).words
        self.last = number

    def game(self) -> Numbered:
        moves = " ".join(self.moves)
        return self.first, Columns(self.draw or self.usual_draw, "\n".join(self.lines), (moves,))
