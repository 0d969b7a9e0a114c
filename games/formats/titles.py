"""Tells a title from a game that cannot be read, and refuses a title that changes the order."""

import re

from games.engine.notation import Unreadable
from games.formats.reading import Form
from games.formats.text_lines import SPREADSHEET_ERROR
from games.wording import gettext as _

_GAME_NUMBER = re.compile(
    r"(?i)(?:^|\b(?:game|deal|seed|number|no|id|klondike)|#)\W{0,4}(?<!\d)(\d+)"
    r"(?:\s*\([^()]*\))?[\s,;.:\"]*$"
)
_ORDER = re.compile(
    r"(?i)\b(?:(top|face[ -]?up|bottom|last)(?: cards?)?(?: is| comes)? first"
    r"|top[ -](?:to[ -]bottom|down)|reversed|in reverse|reverse order|backwards|nalot)\b"
)
_BY_PILE = re.compile(r"(?i)\b(?:pile by pile|column by column)\b")
_MISSING_VALUE = re.compile(r"(?i)\W*(?:Err:\d+|null|nan|none)\W*")
_STOCK = re.compile(r"(?i)\b(?:stock|talon|deck|draw pile)\b")
_PILES = re.compile(r"(?i)\b(?:piles|columns|tableau)\b")


def is_title(line: str) -> bool:
    """Whether a line with no deal or moves in it is a title, and not what is left of a game."""
    has_a_word = re.search(r"[^\W\d_]{2}", line)
    is_one_small_word = re.fullmatch(r"(?!(?:deal|card|game)s?\b)[a-z]+\W*", line)
    is_broken = SPREADSHEET_ERROR.search(line) or _GAME_NUMBER.search(line)
    is_missing = _MISSING_VALUE.fullmatch(line)
    return bool(has_a_word and not (is_one_small_word or is_broken or is_missing))


def refuse_game_number(line: str) -> None:
    if found := _GAME_NUMBER.search(line):
        raise Unreadable(
            _(
                "“{number}” could be any program's game number. If it is Green Felt's, "
                "write “Green Felt {number}”. If it is a title, put # before it."
            ).format(number=found[1][:12])
        )


def check_order(title: str, form: Form) -> None:
    """Refuses words on the order of the cards, unless they give the order that was read."""
    if not title or form not in (Form.DEALING_ORDER, Form.ROWS, Form.PILES, Form.PYSOL):
        return
    if form is Form.DEALING_ORDER and (found := _BY_PILE.search(title)):
        raise Unreadable(
            _("The title says “{words}”. Write a pile to a line.").format(words=found[0])
        )
    # A pack and a stock are read from the top, and piles from the bottom.
    orders = {"top"} if form is Form.DEALING_ORDER or _STOCK.search(title) else {"bottom"}
    if _PILES.search(title):
        orders &= {"bottom"}
    for found in _ORDER.finditer(title):
        if (found[1] or "").lower() not in orders:
            raise Unreadable(
                _(
                    "The title says “{words}”. Write each pile from its bottom card, and the "
                    "stock from the first card turned. Then take those words out of the title."
                ).format(words=found[0])
            )
