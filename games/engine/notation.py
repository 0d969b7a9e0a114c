"""Reads and writes the site's own notation. games.formats reads the other forms of a deal."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from games.engine.cards import PACK, Card, Deck, code, from_letters
from games.engine.moves import DRAW, TARGET_NAMES, Move
from games.engine.ruleset import DRAWS, PASSES, Scoring
from games.wording import NotationFault, paragraph

_CARDS = {spelling: card for card in PACK for spelling in (code(card), code(card)[::-1])}
_PLAIN = str.maketrans(
    "♣♧♦♢♥♡♠♤\u2010\u2011\u2013\u2014\u2212",
    "CCDDHHSS-----",
    # Emoji selectors, zero-width marks and quotes, which come along with a paste.
    "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff\u00ad\"'\u201c\u201d\u2018\u2019",
)
_SPLIT_CARD = re.compile(r"\b(?:(10|[2-9AJQKT])[ ,]([CDHS])|([CDHS]) (10|[2-9AJQKT]))\b")
_TARGETS = {name: place for place, name in TARGET_NAMES.items()}
_ARROW = re.compile(r" ?(?:-?>|→|\bTO\b|-) ?(?=(?:[1-7]|F[1-4]?)\b)")
_NUMBERING = re.compile(r"^MOVES?:|(?<!\S)(?:MOVE )?\d+[.):]|\.(?!\S)")


class Unreadable(ValueError):
    """The text is not notation. The message names the part at fault."""


def plain(text: str) -> str:
    """The text in capitals, with letters for suit symbols, and "7 H" as "7H"."""
    capitals = unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()
    return _SPLIT_CARD.sub(r"\1\2\3\4", capitals)


def words_in(text: str) -> list[str]:
    return plain(text).replace(",", " ").replace(";", " ").split()


def quoted(text: str, longest: int = 12) -> str:
    text = text.replace("\t", " ")
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:longest])
    return f"“{shown}…”" if len(text) > longest else f"“{shown}”"


def card_of(word: str) -> Card | None:
    """One word from words_in(), with its rank or its suit first."""
    return _CARDS.get(word.replace("10", "T"))


def read_cards(words: Iterable[str]) -> list[Card]:
    cards = []
    for number, word in enumerate(words, 1):
        card = card_of(word)
        if card is None:
            raise Unreadable(NotationFault.NOT_A_CARD(number=number, word=quoted(word)))
        cards.append(card)
    return cards


def whole_pack(cards: Iterable[Card]) -> Deck:
    deal = tuple(cards)
    if not deal:
        raise Unreadable(NotationFault.NO_CARDS())
    counts = Counter(deal)
    faults = {
        NotationFault.REPEATED: [card for card in PACK if counts[card] > 1],
        NotationFault.MISSING: [card for card in PACK if not counts[card]],
    }
    if found := [fault(listed=write_cards(some)) for fault, some in faults.items() if some]:
        raise Unreadable(paragraph(NotationFault.NOT_A_PACK(), *found))
    return deal


def read_draw(text: str) -> int:
    found = re.fullmatch(r"(?:DRAW:?)?0?(\d)(?:\.0+)?", "".join(words_in(text)))
    if not found or int(found[1]) not in DRAWS:
        raise Unreadable(NotationFault.NOT_A_DRAW(word=quoted(text)))
    return int(found[1])


def read_passes(text: str) -> int | None:
    """None for no text, which means no limit."""
    if text.strip() not in ("", *map(str, PASSES)):
        raise Unreadable(NotationFault.NOT_PASSES(word=quoted(text)))
    return int(text) if text.strip() else None


def read_scoring(text: str) -> Scoring:
    try:
        return Scoring(text.strip().lower() or Scoring.STANDARD)
    except ValueError:
        raise Unreadable(NotationFault.NOT_A_SCORING(word=quoted(text))) from None


def read_stored_cards(text: str) -> Deck:
    """The quick inverse of write_cards(), for text that the site wrote itself."""
    return tuple(map(_CARDS.__getitem__, text.split()))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(code, cards))


def read_deal(text: str) -> Deck:
    """52 cards in dealing order."""
    return whole_pack(read_cards(words_in(text)))


def read_short_deal(letters: str) -> Deck:
    """The one-letter-a-card form that links use."""
    if not re.fullmatch("[a-zA-Z]{52}", letters):
        raise Unreadable(NotationFault.SHORT_LINK())
    return whole_pack(from_letters(letters))


def read_move(word: str) -> Move:
    """One word from words_in()."""
    if word == "DRAW":
        return DRAW
    left, _, right = word.partition("-")
    card, target = card_of(left), _TARGETS.get(right)
    if card is None or target is None:
        raise Unreadable(NotationFault.NOT_A_MOVE(word=quoted(word)))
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
