"""Splits a row of a table into its draw, its deal and its moves."""

import csv
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from games.engine.cards import PACK
from games.engine.moves import Move
from games.engine.notation import Unreadable, move_words, quoted, read_moves, words_in
from games.formats import green_felt, solvitaire
from games.formats.deals import LONGEST_DEAL, holds_deal, is_code, split_draw
from games.formats.labels import count_cards
from games.formats.text_lines import LONGEST_LINE

csv.field_size_limit(max(csv.field_size_limit(), 2 * LONGEST_LINE))

_MOVE = re.compile(r"DRAW|\w{2,3}-(?:\d|F\d?)")
# "Draw 3" and "draw pile" are no moves.
_FIRST_MOVE = re.compile(
    r"""(?ix) (?<=[\s}]) (?:moves?:\ *)? (?:1[.):]?\ *)?
    (?:draw\b(?![ :]*(?:[13]\b|pile)) | [^\s/-]{2,4}-[1-7F]\w?(?![\w-]))"""
)
_HEADINGS = {
    "draw": re.compile(r"DRAWS?|TURN|DRAW.?(?:COUNT|MODE|SIZE|STEP)"),
    "deal": re.compile(r"DEALS?|CARDS|DECK"),
    "moves": re.compile(r"MOVES?|MOVE.?LIST|MOVES.?PLAYED"),
}


class Row(NamedTuple):
    """The cells of one game, not yet read."""

    draw: str
    deal: str
    moves: Sequence[str] = ()
    """The moves column, and the further columns after it."""
    others: Sequence[str] = ()

    @classmethod
    def of(cls, text: str) -> Self:
        """A row with no header: an optional draw, the deal, and optional moves."""
        draw, separator, text = split_draw(text) or ("", "", text)
        separator = separator or _separator(text)
        cells = _cells(text.lstrip(), separator)
        if not draw and len(cells) > 1 and not holds_deal(cells[0]) and is_whole(cells[1]):
            draw = cells.pop(0)
        deal, *further = _join_deal(cells, separator)
        if move := _FIRST_MOVE.search(deal, deal.rfind("}") + 1):
            deal, further = deal[: move.start()], [deal[move.start() :], *filter(None, further)]
        return cls(draw, deal, further)

    def read_moves(self, warn: Callable[[str], None]) -> tuple[Move, ...]:
        """The moves column's moves, or one from each column if each holds one."""
        filled = [cell for cell in self.moves if words_in(cell)]
        run = next((at for at, cell in enumerate(filled) if not is_moves(cell)), len(filled))
        if run > 1 and all(len(move_words(cell)) == 1 for cell in filled[:run]):
            played, ignored = filled[:run], filled[run:]
        else:
            played, ignored = list(self.moves[:1]), list(self.moves[1:])
        if stray := next(filter(is_moves, [*ignored, *self.others]), ""):
            warn(
                f"{quoted(stray.strip())} is in a further column, so it was not played. "
                "Write a game's moves in the moves column, with spaces between."
            )
        return tuple(move for cell in played for move in read_moves(cell))


class Header(NamedTuple):
    """Which columns hold the draw, the deal and the moves."""

    separator: str
    width: int
    columns: dict[str, int]

    @classmethod
    def of(cls, line: str) -> Self | None:
        """None unless the line has several cells, of which one is `deal` and none is a deal."""
        separator = _separator(line)
        names = [" ".join(words_in(cell)) for cell in _cells(line, separator)]
        columns: dict[str, int] = {}
        for at, name in enumerate(names):
            for column, heading in _HEADINGS.items():
                if heading.fullmatch(name):
                    columns.setdefault(column, at)
        is_comment = names[0].startswith("#") and names[0] != "#"
        if "deal" not in columns or len(names) < 2 or is_comment:
            return None
        return None if split_draw(line) or is_whole(line) else cls(separator, len(names), columns)

    def row(self, text: str) -> Row:
        cells, deal = _cells(text, self.separator), self.columns["deal"]
        draw, moves = self.columns.get("draw"), self.columns.get("moves")
        if len(cells) <= deal:
            raise Unreadable(f"The header puts the deal in column {deal + 1}, and this has none.")
        cells[deal:] = _join_deal(cells[deal:], self.separator)
        cells += [""] * (self.width - len(cells))
        named = "" if draw is None else cells[draw].strip()
        if moves is None:
            return Row(named, cells[deal], (), cells)
        if moves == self.width - 1:
            return Row(named, cells[deal], cells[moves:])
        is_overfull = any(cells[self.width :])
        return Row(named, cells[deal], [cells[moves]], cells[moves + 1 :] if is_overfull else ())


def is_whole(line: str) -> bool:
    """Whether a line holds a whole deal."""
    return is_code(line) or count_cards(line) >= len(PACK)


def is_moves(text: str) -> bool:
    """Whether at least half of the words are meant as moves."""
    found = move_words(text)
    return 0 < len(found) <= 2 * sum(bool(_MOVE.fullmatch(word)) for word in found)


def is_in_json(text: str) -> bool:
    """Whether the text ends inside JSON."""
    return text.count("{") > text.count("}") and bool(solvitaire.SIGN.search(text))


def is_in_quotes(text: str) -> bool:
    """Whether the text ends inside a quoted cell."""
    _, separator, text = split_draw(text) or ("", "", text)
    return '"' in text and _cells(text + "\n", separator or _separator(text))[-1].endswith("\n")


def _separator(text: str) -> str:
    if green_felt.NUMBER.fullmatch(text[:LONGEST_DEAL]):
        return "\t"  # It may have a comma of its own.
    unquoted = re.sub('"[^"]*"?', "", text)
    return next((mark for mark in "\t;|" if mark in unquoted), ",")


def _cells(text: str, separator: str) -> list[str]:
    if text.startswith("{"):
        # JSON that nobody quoted has commas and quotes of its own.
        end = text.rfind("}") + 1 or len(text)
        beside, *further = _cells(text[end:].lstrip("{"), separator)
        return [text[:end] + " " + beside, *further]
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True)) or [""]
    except csv.Error:
        raise Unreadable("A quote mark is not closed, or is in the wrong place.") from None


def _join_deal(cells: list[str], separator: str) -> list[str]:
    """Joins the cells of a deal that has one for each card or pile. The other cells follow it."""
    deal, taken = cells[0], 1
    for cell in cells[1:]:
        found = move_words(cell)
        is_other = not cell.strip() or (found and _MOVE.fullmatch(found[0]))
        if is_other or is_whole(deal) or len(deal) > LONGEST_DEAL:
            break
        deal, taken = deal + separator + cell, taken + 1
    return [deal, *cells[taken:]]
