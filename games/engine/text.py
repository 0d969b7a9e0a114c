"""Words and cards as people type them. Every reader of text is built on these."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from games.engine.cards import PACK, Card, Deal, code
from games.engine.position import DRAWS

_CARDS = {spelling: card for card in PACK for spelling in (code(card), code(card)[::-1])}
_PLAIN = str.maketrans(
    "♣♧♦♢♥♡♠♤,;\u2010\u2011\u2013\u2014\u2212",
    "CCDDHHSS  -----",
    # Emoji selectors, zero-width marks and quotes, which come along with a paste.
    "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff\u00ad\"'\u201c\u201d\u2018\u2019",
)
_SPACED_SUIT = re.compile(r"(?<=[0-9AJQKT]) (?=[CDHS]\b)")
_SPACED_RANK = re.compile(r"\b([CDHS]) (10|[2-9AJQKT])\b")
# Neither "Game #12" nor a spreadsheet's "#REF!" begins a comment.
_COMMENT = re.compile(r"^[ \t]*#(?!N/A|[A-Z/0]+[!?]).*|(?<=[\s,;])#(?! ?\d).*", re.MULTILINE)


class Unreadable(ValueError):
    """The text is not notation. The message names the part at fault."""


def words_in(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()
    if _SPACED_RANK.match(plain):
        return _SPACED_RANK.sub(r"\1\2", plain).split()
    return _SPACED_SUIT.sub("", plain).split()


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text.removeprefix("\ufeff"))


def quoted(word: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in word[:12])
    return f"“{shown}…”" if len(word) > 12 else f"“{shown}”"


def card_of(word: str) -> Card | None:
    """One word from words_in(), with its rank or its suit first."""
    return _CARDS.get(word.replace("10", "T"))


def read_cards(words: Iterable[str]) -> list[Card]:
    cards = []
    for number, word in enumerate(words, 1):
        card = card_of(word)
        if card is None:
            raise Unreadable(f"Card {number}, {quoted(word)}, is not a card. Write it like 7H.")
        cards.append(card)
    return cards


def whole_pack(cards: Iterable[Card]) -> Deal:
    deal = tuple(cards)
    if not deal:
        raise Unreadable("A deal needs 52 cards, and there are none.")
    counts = Counter(deal)
    faults = {
        "Repeated": [card for card in PACK if counts[card] > 1],
        "Missing": [card for card in PACK if not counts[card]],
    }
    if found := [f"{fault}: {write_cards(some)}." for fault, some in faults.items() if some]:
        raise Unreadable(" ".join(["A deal needs each of the 52 cards once.", *found]))
    return deal


def read_draw(text: str) -> int:
    found = re.fullmatch(r"(?:DRAW:?)?0?(\d)(?:\.0+)?", "".join(words_in(text)))
    if not found or int(found[1]) not in DRAWS:
        raise Unreadable(f"The draw must be 1 or 3, not {quoted(text)}.")
    return int(found[1])


def read_stored_cards(text: str) -> Deal:
    """The quick inverse of write_cards(), for text that the site wrote itself."""
    return tuple(map(_CARDS.__getitem__, text.split()))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(code, cards))
