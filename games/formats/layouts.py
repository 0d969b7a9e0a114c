"""A deal written card by card: as piles, as rows of the table, or in dealing order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from games.engine.cards import Card
from games.engine.notation import Unreadable, plain, read_cards, whole_pack
from games.formats.labels import Label, count_cards, refuse_other_label, split_label, words
from games.formats.piles import (
    IN_STOCK,
    PILE_SIZES,
    ROW_SIZES,
    check_face_down,
    check_sizes,
    from_piles,
    in_progress,
)
from games.formats.reading import Form, Reading
from games.wording import gettext as _

_BEFORE_LABEL = re.compile(r"(?i)(?<=[^\s(]) *\b(?=(?:stock|talon|(?:pile|column|row) ?\d) ?:)")
_PYSOL_ON_ONE_LINE = re.compile(r"(?i)(talon:(?: +<?\w+>?){24})( .*<.*)")
_MARKS = r"[;|/\t\])]"
_DIVIDERS = (r"\n", r"\n\s*\n", rf"\n|{_MARKS}", rf"\n|{_MARKS}|,")
"""What may set piles or rows apart. Cards in dealing order must lie evenly between each."""
_WEAK_DIVIDERS = (_MARKS, ",", r"\n|  ")
"""These set piles apart too, but may lie anywhere in dealing order."""
_ENDS_OF_A_TABLE = {(1, 2), (2, 3), (7, 6), (6, 5)}
"""Sizes of neighbouring groups that suggest piles or rows."""


@dataclass
class _Part:
    """The cards that belong to one label, or to none."""

    label: Label | None
    number: int
    text: str

    @property
    def cards(self) -> list[Card]:
        return read_cards(words(self.text))

    @property
    def is_short(self) -> bool:
        """Whether its cards go on in the line below."""
        size = IN_STOCK if self.label is Label.STOCK else self.number
        may_be_row = self.label in (Label.ROW, Label.NUMBER)
        return not may_be_row and count_cards(self.text) < size


def read(text: str) -> Reading:
    parts = _parts(text)
    whole_pack(read_cards(word for part in parts for word in words(part.text)))
    stock = [card for part in parts if part.label is Label.STOCK for card in part.cards]
    if stock and len(stock) != IN_STOCK:
        fault = _("The stock is dealt 24 cards, and this has {found}.")
        raise Unreadable(fault.format(found=len(stock)))
    table = [part for part in parts if part.label is not Label.STOCK]
    is_numbered = any(part.number for part in table)
    deal, form, _draw = _numbered(table, stock) if is_numbered else _unnumbered(table, stock)
    check_face_down(deal, read_cards(words(" ".join(re.findall("<([^<>:]*)>", text)))))
    return Reading(deal, Form.PYSOL if form is Form.PILES and "TALON" in plain(text) else form)


def _parts(text: str) -> list[_Part]:
    if found := _PYSOL_ON_ONE_LINE.fullmatch(text):
        # Each pile ends at its one face-up card.
        text = found[1] + "\n" + re.sub(r"(?<![<\w])\w+", "\\g<0>\n", found[2])
    parts: list[_Part] = []
    for line in _BEFORE_LABEL.sub("\n", text).split("\n"):
        refuse_other_label(line)
        label, number, rest = split_label(line)
        if label is Label.EMPTY:
            if count_cards(rest) or re.search("[CDHS]-[^0]", rest):
                raise in_progress()
        elif not label and parts and parts[-1].is_short:
            parts[-1].text += "\n" + rest
        else:
            parts.append(_Part(label, number, rest))
    return parts


def _numbered(table: list[_Part], stock: list[Card]) -> Reading:
    """Piles or rows with numbers, in any order. The cards with no number are the stock."""
    numbered = sorted((part for part in table if part.number), key=lambda part: part.number)
    stock = stock + [card for part in table if not part.number for card in part.cards]
    runs = [has_number for has_number, _same in groupby(bool(p.number) for p in table if p.cards)]
    if runs.count(False) > 1:
        raise Unreadable(_("Cards with no pile number lie in two places. Keep the stock together."))
    groups, labels = [part.cards for part in numbered], {part.label for part in numbered}
    if [part.number for part in numbered] != PILE_SIZES or len(labels) > 1:
        raise Unreadable(_("Number the piles from 1 to 7, each once, and all in the same way."))
    is_rows = labels == {Label.NUMBER} and list(map(len, groups)) == ROW_SIZES
    if is_rows or labels == {Label.ROW}:
        return _as_rows(groups, stock)
    return _as_piles(groups, stock)


def _unnumbered(table: list[_Part], stock: list[Card]) -> Reading:
    """Piles or rows that are known by their sizes, with any unlabelled stock before or after."""
    text = "\n".join(part.text for part in table)
    for divider in (*_DIVIDERS, *_WEAK_DIVIDERS):
        groups = _groups(text, divider)
        for seven, others in ((groups[:7], groups[7:]), (groups[-7:], groups[:-7])):
            sizes, rest = list(map(len, seven)), [card for group in others for card in group]
            if sizes == PILE_SIZES:
                return _as_piles(seven, stock + rest)
            if sizes == ROW_SIZES:
                return _as_rows(seven, stock + rest)
    for divider in _DIVIDERS:
        _check_even([len(group) for group in _groups(text, divider)])
    for divider in _WEAK_DIVIDERS:
        sizes = [len(group) for group in _groups(text, divider)]
        if not _ENDS_OF_A_TABLE.isdisjoint(pairwise(sizes)):
            _check_even(sizes)
    if any(part.label is Label.PILES for part in table):
        raise Unreadable(
            _(
                "These cards could run pile by pile or row by row. Write a pile to a line, "
                "or drop the label if they are in dealing order."
            )
        )
    return Reading((*read_cards(words(text)), *stock), Form.DEALING_ORDER)


def _groups(text: str, divider: str) -> list[list[Card]]:
    return [read_cards(found) for part in re.split(divider, text) if (found := words(part))]


def _check_even(sizes: list[int]) -> None:
    """Refuses short groups of mixed sizes, which may be miscounted piles."""
    full = sizes[:-1]
    if len(set(full)) > 1 and min(full) <= max(PILE_SIZES):
        shown = ", ".join(map(str, sizes[:12])) + "…" * (len(sizes) > 12)
        raise Unreadable(
            _(
                "These cards are in groups of {sizes}. Piles have 1, 2, 3, 4, 5, 6 and 7 cards, "
                "with the whole stock before or after them. If the cards are in dealing order, "
                "put them on one line with only spaces between."
            ).format(sizes=shown)
        )


def _as_piles(piles: Sequence[list[Card]], stock: list[Card]) -> Reading:
    return Reading(from_piles(piles, stock), Form.PILES)


def _as_rows(rows: Sequence[list[Card]], stock: list[Card]) -> Reading:
    check_sizes(rows, ROW_SIZES)
    return Reading((*(card for row in rows for card in row), *stock), Form.ROWS)
