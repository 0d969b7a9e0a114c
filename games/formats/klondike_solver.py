"""Klondike-Solver's and MinimalKlondike's digits: three to a card, in dealing order."""

import re

from games.engine.cards import PACK, rank, suit
from games.engine.notation import Unreadable, quoted, whole_pack, words_in
from games.formats.reading import Form, Reading

SIGN = re.compile(r"(?:\d{3} ?){8}")
_CARDS = {f"{rank(card):02}{suit(card) + 1}": card for card in PACK}


def read(text: str) -> Reading:
    digits = re.sub("^(?:DEAL|DECK|CARDS):", "", "".join(words_in(text)))
    triples = re.findall("...", digits)
    if digits.isdecimal() and len(digits) != 3 * len(PACK):
        raise Unreadable(
            f"Klondike-Solver writes a deal as 156 digits, and this has {len(digits):,}."
        )
    if other := re.search(r"\D+", digits):
        raise Unreadable(f"Klondike-Solver writes only digits, and this has {quoted(other[0])}.")
    for number, triple in enumerate(triples, 1):
        if triple not in _CARDS:
            raise Unreadable(
                f"Card {number}, {quoted(triple)}, is not a rank from 01 to 13 and a suit from "
                "1 to 4."
            )
    return Reading(whole_pack(_CARDS[triple] for triple in triples), Form.TRIPLES)
