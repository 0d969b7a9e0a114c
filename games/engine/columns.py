"""Splitting a line of a file into its draw, its deal and what follows."""

import csv
import re
from typing import NamedTuple, Self

from games.engine.cards import PACK
from games.engine.deal_forms import GREEN_FELT, LEADING_DRAW, is_coded
from games.engine.layouts import Written
from games.engine.notation import move_words
from games.engine.text import words_in

_CARD = "(?:(?:10|[2-9AJQKT])[CDHS]|[CDHS](?:10|[2-9AJQKT]))"
_MOVE = re.compile(rf"DRAW|{_CARD}-\w+")
# "Draw 3" and "draw pile" are no moves, and nor is the "H-0" of an empty foundation.
_FIRST_MOVE = re.compile(
    r"""(?ix) (?<=[\s}]) (?:moves?:\s*)? (?:1[.):]?\s*)?
    (?:draw(?![ :]*(?:[13]\b(?![.):])|pile))\b | [^\s/-]{2,4}-[1-7F]\w?(?![\w-]))"""
)
_HEADINGS = {
    "draw": re.compile(r"DRAWS?|TURN|DRAW.?(?:COUNT|MODE|SIZE|STEP)"),
    "deal": re.compile(r"DEALS?|CARDS|DECK"),
    "moves": re.compile(r"MOVES?|MOVE.?LIST|MOVES.?PLAYED"),
}
_INDEX = re.compile(r"|#|ID|NO\.?|NUMBER|INDEX|ROW|GAME|NAME|TITLE|DATE|LABEL")


class Columns(NamedTuple):
    """One game, not yet read."""

    draw: str | None
    deal: str
    further: tuple[str, ...] = ()
    """The moves come first."""

    @classmethod
    def of(cls, line: str) -> Self:
        draw, cells = _split_draw(line.strip())
        deal, *further = _join_deal(cells)
        move = _FIRST_MOVE.search(deal, deal.rfind("}") + 1)
        if move and holds_deal(before := deal[: move.start()]):
            deal, further = before, [deal[move.start() :], *filter(str.strip, further)]
        return cls(draw, deal, tuple(further))


class Header(NamedTuple):
    """Which columns hold the draw, the deal and the moves."""

    separator: str
    width: int
    at: dict[str, int]

    @classmethod
    def of(cls, line: str) -> Self | None:
        separator = next((mark for mark in "\t;|," if mark in line), "")
        if not separator or re.match(r"\s*#(?![\t;|,])", line):
            return None
        names = [" ".join(words_in(cell)) for cell in line.split(separator)]
        at = {
            column: number
            for number, name in reversed(list(enumerate(names)))
            for column, heading in _HEADINGS.items()
            if heading.fullmatch(name)
        }
        if "deal" not in at or any(map(holds_deal, names)):
            return None
        if at["deal"] == 1 and not _INDEX.fullmatch(names[0]):
            at.setdefault("draw", 0)
        return cls(separator, len(names), at)

    def columns(self, line: str) -> Columns | None:
        """None if the line does not follow this header."""
        cells = _cells(line.rstrip("\n"), self.separator)
        draw, deal = self.at.get("draw"), self.at["deal"]
        is_spread = len(cells) > self.width and (draw, deal) == (0, 1)
        if len(cells) <= max(1, deal, draw or 0) or is_spread:
            return None
        if len(cells) != self.width and not holds_deal(cells[deal]):
            return None
        at = self.at.get("moves", deal + 1)
        further = cells[at:] if at >= self.width - 1 else cells[at : at + 1]
        if "moves" not in self.at and not any(map(looks_like_moves, further[:1])):
            further = []
        named = None if draw is None else cells[draw].strip()
        return Columns(named or None, cells[deal], tuple(further))


def holds_deal(cell: str) -> bool:
    """Whether it is meant as a deal, or as part of one."""
    return "{" in cell or is_coded(cell) or Written.of(cell).holds_cards


def looks_like_moves(text: str) -> bool:
    words = move_words(text)
    return sum(bool(_MOVE.fullmatch(word)) for word in words) * 2 > len(words)


def has_draw_column(line: str) -> bool:
    """Whether it begins with something like a draw, and a tab."""
    first, tab, _ = line.strip().partition("\t")
    return bool(tab and re.fullmatch(r"(?:DRAW:?)?\d\d?(?:\.0+)?", "".join(words_in(first))))


def _split_draw(line: str) -> tuple[str | None, list[str]]:
    if has_draw_column(line):
        first, *rest = _cells(line, "\t")
        return first, rest
    lead = LEADING_DRAW.match(line)
    if lead and lead[2] not in "\t,;|":
        line = line[lead.end() :]
        return lead[1], _cells(line, _separator(line))
    first, *rest = cells = _cells(line, lead[2] if lead else _separator(line))
    is_deal = holds_deal(first) and not lead
    is_draw = rest and not is_deal and not Written.of(first).names_a_place
    return (first, rest) if is_draw else (None, cells)


def _separator(line: str) -> str:
    if GREEN_FELT.fullmatch(line):
        return "\t"
    unquoted = re.sub('"[^"]*"', "", line)
    return next((mark for mark in "\t;|" if mark in unquoted), ",")


def _cells(line: str, separator: str) -> list[str]:
    if separator == "\t":
        return [re.sub('^"(.*)"$', _unquoted, cell) for cell in line.split("\t")]
    # JSON that nobody quoted has commas of its own.
    before, brace, after = line.partition("{")
    if brace and not before.endswith('"'):
        inside, brace, after = after.rpartition("}") if "}" in after else (after, "", "")
        *earlier, last = _cells(before, separator)
        next_to, *later = _cells(after, separator)
        return [*earlier, f"{last}{{{inside}{brace}{next_to}", *later]
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True)) or [""]
    except csv.Error:
        return line.split(separator)


def _unquoted(cell: re.Match[str]) -> str:
    return cell[1].replace('""', '"')


def _join_deal(cells: list[str]) -> list[str]:
    """A deal may have a column for each card, or for each pile."""
    if "{" in cells[0] or is_coded(cells[0]):
        return cells
    count, taken = len(Written.of(cells[0]).words), 1
    for cell in cells[1:]:
        words = Written.of(cell).words
        if count >= len(PACK) or not words or _MOVE.fullmatch(words[0]):
            break
        count, taken = count + len(words), taken + 1
    return ["; ".join(cells[:taken]), *cells[taken:]]
