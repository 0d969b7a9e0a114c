"""Cards and deals. A card is 4 * (rank - 1) + suit, with suits in the order of SUITS."""

import random
import string
from collections.abc import Iterable

Card = int
Deck = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
PACK: Deck = tuple(range(52))

_LETTERS = string.ascii_letters.encode()
_TO_LETTER = bytes.maketrans(bytes(PACK), _LETTERS)
_FROM_LETTER = bytes.maketrans(_LETTERS, bytes(PACK))


def rank(card: Card) -> int:
    return card // 4 + 1


def suit(card: Card) -> int:
    return card % 4


def is_red(card: Card) -> bool:
    return card % 4 in (1, 2)


def code(card: Card) -> str:
    """The card in notation, as in 7H."""
    return RANKS[card // 4] + SUITS[card % 4]


def to_letters(cards: Iterable[Card]) -> str:
    """One letter a card: the short form that snapshots and links use."""
    return bytes(cards).translate(_TO_LETTER).decode()


def from_letters(letters: str) -> tuple[Card, ...]:
    return tuple(letters.encode().translate(_FROM_LETTER))


def shuffled(source: random.Random | None = None) -> Deck:
    """A fair shuffle, from the system's randomness unless a source is given."""
    cards = list(PACK)
    (source or random.SystemRandom()).shuffle(cards)
    return tuple(cards)
