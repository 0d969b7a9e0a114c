"""Turns a file into numbered lines, and takes out comments."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import webencodings

LONGEST_LINE = 200_000

SPREADSHEET_ERROR = re.compile(r"#(?:[^\sa-z,;#]{1,12}[!?]|N/?[A-Z]\b)")
"""As in #REF! and #N/A."""
# A # begins no comment in quotes, in a spreadsheet's error, or in "Game #12".
_COMMENT = re.compile(
    rf'("[^"\n]*")|(?!{SPREADSHEET_ERROR.pattern})(?:^#|(?<=[\s,;])#(?! ?\d)).*', re.MULTILINE
)
_BLANK = re.compile(r"""[\s,;|"'\ufeff\u200b\x1a]*|\s*```\w*\s*|[\s=_*|:+-]{3,}|"?sep=.\W*""")


class TextLine(NamedTuple):
    number: int
    raw: str
    text: str
    """Without its comment."""
    is_table: bool = False
    """It holds all the lines of a table in play."""


class TextLines:
    """A file's lines that hold anything. None is read before it is asked for."""

    def __init__(self, lines: Iterable[TextLine]) -> None:
        # A header's first column may be named #.
        self._lines = (line for line in lines if line.text or re.match("#[\t,;]", line.raw))
        self._next: TextLine | None = None

    def __iter__(self) -> Iterator[TextLine]:
        while line := self._peek():
            self._next = None
            yield line

    def _peek(self) -> TextLine | None:
        self._next = self._next or next(self._lines, None)
        return self._next

    def take_if(self, fits: Callable[[TextLine], bool]) -> TextLine | None:
        """The next line if it fits, and is no table. Otherwise it stays the next."""
        line = self._peek()
        if not line or line.is_table or not fits(line):
            return None
        self._next = None
        return line


def lines_of(file: io.BufferedIOBase) -> Iterator[TextLine]:
    return (TextLine(number, raw, without_comment(raw)) for number, raw in _numbered(file))


def _numbered(file: io.BufferedIOBase) -> Iterator[tuple[int, str]]:
    """Each line as it arrives. An overlong line is cut just past the limit."""
    chunks, _ = webencodings.iter_decode(iter(file.read1, b""), "utf-8")
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    number, unfinished = 1, ""
    for chunk in chunks:
        *lines, unfinished = (unfinished + newlines.decode(chunk)).split("\n")
        yield from enumerate(lines, number)
        number, unfinished = number + len(lines), unfinished[: LONGEST_LINE + 1]
    yield number, unfinished


def without_comment(line: str) -> str:
    """The line up to any comment. It is empty if only separators or a ruled line are left."""
    line = line.lstrip("\ufeff ")
    line = _COMMENT.sub(r"\1", line)
    return "" if _BLANK.fullmatch(line) else line
