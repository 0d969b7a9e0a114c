"""Reading and writing cards, deals and moves as people type them."""

import re
from collections.abc import Iterable

from games.engine.cards import Deal
from games.engine.deal_forms import LONGEST_DEAL_TEXT, read_short_deal, recognise
from games.engine.moves import DRAW, TARGET_NAMES, Move
from games.engine.text import (
    Unreadable,
    card_of,
    quoted,
    read_draw,
    read_stored_cards,
    words_in,
    write_cards,
)

__all__ = [
    "LONGEST_DEAL_TEXT",
    "Unreadable",
    "move_words",
    "read_deal",
    "read_draw",
    "read_move",
    "read_moves",
    "read_short_deal",
    "read_stored_cards",
    "words_in",
    "write_cards",
    "write_moves",
]

_TARGETS = {name: place for place, name in TARGET_NAMES.items()}
_ARROW = re.compile(r" ?(?:-?>|→|\bTO\b|-) ?(?=(?:[1-7]|F[1-4]?)\b)")
_NUMBERING = re.compile(r"^MOVES?:|(?<!\S)(?:MOVE )?\d+[.):]|\.(?!\S)")


def read_deal(text: str) -> Deal:
    """A deal in any form that `recognise` knows."""
    return recognise(text).deal


def read_move(word: str) -> Move:
    """One word from words_in()."""
    if word == "DRAW":
        return DRAW
    left, _, right = word.partition("-")
    card, target = card_of(left), _TARGETS.get(right)
    if card is None or target is None:
        raise Unreadable(f"{quoted(word)} is not a move. Write it like draw, 7H-3 or AS-F.")
    return Move(card, target)


def move_words(text: str) -> list[str]:
    """A word for each move, without any numbering."""
    words = _NUMBERING.sub(" ", _ARROW.sub("-", " ".join(words_in(text)))).split()
    is_counted = words[::2] == [str(count + 1) for count in range(len(words) // 2)]
    return words[1::2] if is_counted else words


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(read_move, move_words(text)))


def write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))
