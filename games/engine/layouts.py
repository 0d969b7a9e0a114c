"""A deal written out card by card: in dealing order, a row to a line, or a pile to a line."""

import re
from collections.abc import Collection, Sequence
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from games.engine.cards import Card, Deal, code
from games.engine.position import PILES, Position
from games.engine.text import Unreadable, card_of, read_cards, whole_pack, words_in
from games.engine.titles import other_order

ON_TABLE, IN_STOCK = 28, 24
PILE_SIZES = [1, 2, 3, 4, 5, 6, 7]
MID_GAME = "This is a game in progress. Give the cards as they were dealt."
RULE = re.compile(r"\s*[=_*`|-][\s=_*`|:+-]{2,}")
"""A line that only sets others apart."""

_LABEL = re.compile(
    r"[^:]{0,60}:|(?:STOCK|TALON|DECK|PILE|COL(?:UMN)?|TABLEAU|ROW)S?\b(?: ?\d\b)?(?: ?[.)=-])?"
    r"|\d\d?(?:[.)]|(?= ))"
)
_LATER_LABEL = re.compile(r"(?i)\b(?:stock|talon|(?:pile|column|row) ?\d) ?:")
_STOCK = re.compile(r"STOCK|TALON|DRAW PILE")
_EMPTY_AT_FIRST = re.compile(r"FOUNDATION|WASTE|FREECELL")
_BRACKETS = str.maketrans("[]|/<>*•", " " * 8)
# As a cell or a chat leaves it. Each pile ends at its one face-up card.
_PYSOL_ON_ONE_LINE = re.compile(r"(?i)(talon:(?: +<?\w+>?){24})(?= )(.*<.*)")
_BETWEEN_PILES = re.compile(r"[,;|/\t]|  ")


class Form(StrEnum):
    """How a deal was written, worded to follow "Read as"."""

    DEALING_ORDER = "52 cards in dealing order"
    ROWS = "a row of the table to a line"
    PILES = "seven piles, bottom card first, and the stock"
    PYSOL = "a PySolFC or fc-solve board"
    SOLVITAIRE = "Solvitaire or lonelybot JSON"
    TRIPLES = "Klondike-Solver or MinimalKlondike digits"
    GREEN_FELT = "a Green Felt game number"
    LINK = "a deal link"


class Written(NamedTuple):
    """One line of a layout."""

    label: str
    words: list[str]

    @classmethod
    def of(cls, line: str) -> "Written":
        plain = " ".join(
            words_in(line.strip().removeprefix("- ").removesuffix(".").translate(_BRACKETS))
        )
        found = _LABEL.match(plain)
        if not found or _holds_cards(found[0].removesuffix(":").split()):
            return cls("", _LATER_LABEL.sub(" ", plain).split())
        rest = _LATER_LABEL.sub(" ", plain[found.end() :]).split()
        if _EMPTY_AT_FIRST.search(found[0]):
            rest = [word for word in rest if not re.fullmatch("(?:[CDHS]-0|-)+", word)]
        return cls(found[0].rstrip(" :.)=-"), rest)

    @property
    def holds_cards(self) -> bool:
        return _holds_cards(self.words)

    @property
    def names_a_place(self) -> bool:
        return bool(re.search("STOCK|TALON|PILE|COL|TABLEAU|ROW|FOUNDATION|WASTE|CELL", self.label))

    @property
    def is_empty_at_first(self) -> bool:
        return bool(_EMPTY_AT_FIRST.search(self.label))

    @property
    def is_stock(self) -> bool:
        # "Deck" may also mean the whole pack.
        is_deck = self.label == "DECK" and len(self.words) == IN_STOCK
        return is_deck or bool(_STOCK.search(self.label))


def _holds_cards(words: Sequence[str]) -> bool:
    """False for a title, although "as" spells a card."""
    cards = sum(card_of(word) is not None for word in words)
    prose = sum(word.isalpha() and len(word) > 2 for word in words)
    return cards > prose


def from_piles(piles: Sequence[Sequence[Card]], stock: Sequence[Card]) -> Deal:
    """The piles run from bottom to top, and the stock from the first card turned."""
    whole_pack([*(card for pile in piles for card in pile), *stock])
    if len(piles) != len(PILES):
        raise Unreadable(f"A deal has seven piles, and this has {len(piles)}.")
    for size, pile in zip(PILE_SIZES, piles, strict=True):
        if len(pile) != size:
            raise Unreadable(f"Pile {size} is dealt {_cards(size)}, and this has {len(pile)}.")
    return (*(piles[pile][row] for row in PILES for pile in PILES[row:]), *stock)


def _cards(count: int) -> str:
    return f"{count} card{'s' * (count != 1)}"


def check_face_down(deal: Deal, marked: Collection[Card]) -> None:
    for number, pile in enumerate(Position.dealt(deal, 1).piles, 1):
        if pile[-1] in marked:
            raise Unreadable(
                f"{code(pile[-1])} is marked as face down, but it would lie on top of pile "
                f"{number}. Write a pile to a line, from its bottom card to its top."
            )


def read_layout(text: str) -> tuple[Deal, Form]:
    if on_one_line := _PYSOL_ON_ONE_LINE.fullmatch(text):
        text = on_one_line[1] + re.sub(r"(?<![<\w])\w+", "\\g<0>\n", "\n" + on_one_line[2])
    lines = _below_title(_LATER_LABEL.sub(r"\n\g<0>", text).splitlines())
    written = [Written.of(line) for line in lines]
    if any(line.words and line.is_empty_at_first for line in written):
        raise Unreadable(MID_GAME)
    cards = whole_pack(read_cards(word for line in written for word in line.words))
    if piles := _numbered_piles(written):
        stock = [card for card in cards if not any(card in pile for pile in piles)]
        deal, form = from_piles(piles, stock), Form.PILES
    else:
        deal, form = _arranged(cards, written, _groups(text))
    if doubt := other_order(text, has_piles=form is Form.PILES):
        raise Unreadable(doubt)
    marked = [card_of(word) for group in re.findall("<([^<>]*)>", text) for word in words_in(group)]
    check_face_down(deal, [card for card in marked if card is not None])
    is_pysol = form is Form.PILES and any("TALON" in line.label for line in written)
    return deal, Form.PYSOL if is_pysol else form


def _below_title(lines: list[str]) -> list[str]:
    lines = [line for line in lines if line.strip() and not RULE.fullmatch(line)]
    for number, line in enumerate(map(Written.of, lines)):
        if line.holds_cards or (line.is_stock and not line.words):
            return lines[number:]
    return lines


def _arranged(cards: Deal, lines: list[Written], parts: list[int]) -> tuple[Deal, Form]:
    if any(line.is_stock for line in lines):
        table, stock = _set_stock_aside(lines)
        if len(stock) != IN_STOCK:
            raise Unreadable(f"The stock is dealt {IN_STOCK} cards, and this has {len(stock)}.")
        if cards[0] in stock:
            ends = zip(parts, accumulate(parts), strict=True)
            parts = [size for size, end in ends if end > IN_STOCK]
        cards = (*(card for card in cards if card not in stock), *stock)
        lines = [*table, Written("", [*map(code, stock)])]
    lines = [line for line in lines if line.words]
    sizes = [len(line.words) for line in lines]
    for shape in (sizes, parts):
        if (before := _cards_before(PILE_SIZES, shape)) is not None:
            return _as_piles(cards, before), Form.PILES
    before = _cards_before(PILE_SIZES[::-1], sizes)
    if before is not None and before in (0, IN_STOCK):
        return cards[before:] + cards[:before], Form.ROWS
    _refuse_miscounted_piles(sizes)
    if re.search("PILES|TABLEAU|COLUMNS", lines[0].label) and sizes[0] == ON_TABLE:
        raise Unreadable(
            "These 28 cards could run pile by pile or row by row. Write a pile to a line, "
            "or drop the label if they are in dealing order."
        )
    return cards, Form.DEALING_ORDER


def _set_stock_aside(lines: list[Written]) -> tuple[list[Written], list[Card]]:
    """A labelled stock may run on over the lines below its label."""
    table, stock, runs_on = [], list[str](), False
    for line in lines:
        fits = len(stock) + len(line.words) <= IN_STOCK
        runs_on = line.is_stock or (runs_on and not line.label and fits)
        if runs_on:
            stock += line.words
        elif line.words:
            table.append(line)
    return table, read_cards(stock)


def _numbered_piles(lines: list[Written]) -> list[list[Card]]:
    """Piles that are labelled 1 to 7 may come in any order, and run on below their labels."""
    piles: list[tuple[int, list[str]]] = []
    is_sure, runs_on = True, False
    for line in lines:
        if found := re.fullmatch(r"(?:(PILE|COLUMN|COL)|TABLEAU|STACK|[TP])? ?(\d)", line.label):
            piles.append((int(found[2]), [*line.words]))
            is_sure, runs_on = is_sure and bool(found[1]), True
        elif runs_on := runs_on and not line.label:
            number, words = piles[-1]
            if runs_on := len(words) + len(line.words) <= number:
                words += line.words
    # Any other label might number the rows.
    fit = is_sure or all(len(words) == number for number, words in piles)
    if not fit or sorted(number for number, _ in piles) != PILE_SIZES:
        return []
    return [read_cards(words) for _, words in sorted(piles)]


def _groups(text: str) -> list[int]:
    """How many cards lie between the marks that set piles apart, where lines do not."""
    text = _LATER_LABEL.sub(r"\n\g<0>", text)
    for marks in (rf"{_BETWEEN_PILES.pattern}|\n", r"[;|/\t\]\n]", r"\n\s*\n|\]"):
        parts = [list(map(Written.of, part.splitlines())) for part in re.split(marks, text)]
        sizes = [sum(len(line.words) for line in part if line.holds_cards) for part in parts]
        if _cards_before(PILE_SIZES, sizes := [size for size in sizes if size]) is not None:
            return sizes
    return []


def _cards_before(shape: list[int], sizes: list[int]) -> int | None:
    starts = (at for at in range(len(sizes)) if sizes[at : at + len(shape)] == shape)
    return next((sum(sizes[:at]) for at in starts), None)


def _as_piles(cards: Deal, before: int) -> Deal:
    if before not in (0, IN_STOCK):
        raise Unreadable(
            "There are cards both before and after the seven piles, so the stock's order is "
            "unclear. Put the whole stock on one side."
        )
    rest = cards[before:] + cards[:before]
    ends = zip(PILE_SIZES, accumulate(PILE_SIZES), strict=True)
    return from_piles([rest[end - size : end] for size, end in ends], rest[ON_TABLE:])


def _refuse_miscounted_piles(sizes: list[int]) -> None:
    """Read in dealing order, these would silently be another deal."""
    for at in range(len(sizes)):
        pairs = list(zip(PILE_SIZES, sizes[at:], strict=False))
        wrong = [(dealt, size) for dealt, size in pairs if dealt != size]
        is_at_an_end = at == 0 or at + len(PILES) >= len(sizes)
        if wrong and is_at_an_end and len(pairs) - len(wrong) >= 5:
            dealt, size = wrong[0]
            raise Unreadable(
                f"This looks like a pile to a line, but pile {dealt} has {_cards(size)} and not "
                f"{dealt}. If the cards are in dealing order, put them all on one line."
            )
    if _cards_before(PILE_SIZES[3:], sizes) is not None:
        raise Unreadable(
            "This looks like a pile to a line, but the first three piles do not have a line each. "
            "If the cards are in dealing order, put them all on one line."
        )
