"""Klondike-Solver's and MinimalKlondike's digits: three to a card, in dealing order."""

import re

from games.engine.cards import PACK, rank, suit
from games.engine.notation import Unreadable, quoted, whole_pack, words_in
from games.formats.reading import Form, Reading
from games.wording import gettext as _

SIGN = re.compile(r"(?:\d{3} ?){8}")
_CARDS = {f"{rank(card):02}{suit(card) + 1}": card for card in PACK}


def read(text: str) -> Reading:
    digits = re.sub("^(?:DEAL|DECK|CARDS):", "", "".join(words_in(text)))
    triples = re.findall("...", digits)
    if digits.isdecimal() and len(digits) != 3 * len(PACK):
        raise Unreadable(
            _("Klondike-Solver writes a deal as 156 digits, and this has {found}.").format(
                found=len(digits)
            )
        )
    if other := re.search(r"\D+", digits):
        fault = _("Klondike-Solver writes only digits, and this has {word}.")
        raise Unreadable(fault.format(word=quoted(other[0])))
    for number, triple in enumerate(triples, 1):
        if triple not in _CARDS:
            fault = _("Card {number}, {word}, is not a rank from 01 to 13 and a suit from 1 to 4.")
            raise Unreadable(fault.format(number=number, word=quoted(triple)))
    return Reading(whole_pack(_CARDS[triple] for triple in triples), Form.TRIPLES)
