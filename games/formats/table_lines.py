"""Tells a table in play from a deal, and finds the tables among a file's lines."""

import re
from collections.abc import Iterable, Iterator

from games.engine import PILES, WASTE, Rules, Unreadable
from games.engine.notation import plain
from games.formats.deals import DRAW_LINE, recognise
from games.formats.labels import count_cards
from games.formats.rows import is_in_json, is_moves
from games.formats.tables import LABEL, read_table
from games.formats.text_lines import TextLine, without_comment

_MOST_LINES = 200
_TALLEST_PILE = 19
_SIGN = re.compile(
    r"""(?<![\w/])\? | PASSES\s+LEFT
    | (?:WASTE|FOUND\w+) [\s:="'[]* (?:[CDHS]-0\s+)* (?:(?:10|[2-9AJQKT])[CDHS]|[CDHS]-[^0])""",
    re.VERBOSE,
)
"""No line of a deal has these."""


def is_in_play(text: str) -> bool:
    """Whether the text is meant as a table in play, even one that has a fault."""
    try:
        recognise(text)
    except Unreadable:
        lines = (plain(without_comment(line)) for line in text.splitlines())
        return any(map(_SIGN.search, lines)) or _has_been_played(text)
    return False


def _has_been_played(text: str) -> bool:
    """Seven piles that lie as they were dealt are part of a deal, whose stock may be elsewhere."""
    try:
        seen = read_table(text, Rules(1))
    except Unreadable:
        return False
    return bool(seen.places[WASTE]) or any(len(seen.places[pile]) != pile + 1 for pile in PILES)


def with_tables_joined(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """The lines, with those of each table in play as one. A blank line ends a table."""
    block: list[TextLine] = []
    for line in lines:
        if block and not _goes_on(block, line):
            yield from _joined(block)
            block = []
        if block or _could_be_in_table(line.text):
            block.append(line)
        else:
            yield line
    yield from _joined(block)


def _could_be_in_table(text: str) -> bool:
    cards = count_cards(text) + text.count("?")
    is_prose = len(re.findall(r"[^\W\d]{3,}", text)) >= cards
    is_pile = cards <= _TALLEST_PILE and not is_prose and not is_moves(text)
    is_labelled = DRAW_LINE.fullmatch(text) or LABEL.match(plain(text))
    return bool(is_pile or is_labelled or text.lstrip().startswith("{"))


def _goes_on(block: list[TextLine], line: TextLine) -> bool:
    text = "\n".join(each.text for each in block)
    if not line.raw.strip(" \t\r\n,;") or len(block) >= _MOST_LINES:
        return False
    if is_in_json(text) or not line.text:
        return True
    return "{" not in text and (
        _could_be_in_table(line.text) or bool(re.match(r"[\w ]*:(?!/)", line.text))
    )


def _joined(block: list[TextLine]) -> list[TextLine]:
    raw = "\n".join(line.raw for line in block)
    if not block or not is_in_play(raw):
        return block
    return [TextLine(block[0].number, raw, raw, is_table=True)]
