"""Splits a line of cards into its label and its words. Only the labels listed here are read."""

import re
from enum import Enum

from games.engine.notation import Unreadable, card_of, plain, quoted
from games.formats.piles import IN_STOCK
from games.wording import gettext as _


class Label(Enum):
    """What a label can name, and its spellings."""

    STOCK = r"(?:STOCK|TALON|DRAW PILE|HAND)(?: \(TOP(?: CARD)? FIRST\))?"
    PILE = r"(?:PILE|COLUMN|COL|TABLEAU|STACK) ?[1-7]|[PT][1-7](?= ?:)"
    ROW = r"ROW ?[1-7]"
    NUMBER = r"[1-7](?! OF )"
    PILES = r"(?:PILES|COLUMNS|TABLEAU)(?: \(BOTTOM(?: CARD)? FIRST\))?"
    DEAL = r"(?:DEAL|DECK|CARDS)(?= ?:)"
    EMPTY = r"FOUNDATIONS?|WASTE|FREECELLS?"


_LABELS = "|".join(f"(?P<{label.name}>{label.value})" for label in Label)
_LABEL = re.compile(rf"[-*•\s]*(?:{_LABELS})(?:\s*[:.)=]|\s+-|(?![^\s,;|])(?!.*:))")
_OTHER_LABEL = re.compile(r"\s*(\w[^:]*):")
# A card that is spelt out is one word, so that a refusal can quote all of it.
_SPELT_OUT = r"\w{1,5} OF (?:CLUB|DIAMOND|HEART|SPADE)S?"
_WORD = re.compile(rf"\b{_SPELT_OUT}\b|(?!-\s)[^\s,;:.|/*•<>()\[\]]+")


def words(text: str) -> list[str]:
    """The words, without the marks between them."""
    return _WORD.findall(plain(text))


def is_card(word: str) -> bool:
    """Whether a word is a card, or a card spelt out."""
    return card_of(word) is not None or " OF " in word


def count_cards(text: str) -> int:
    return sum(map(is_card, words(text)))


def holds_cards(line: str) -> bool:
    """Whether a line is part of a layout: it has a label, or more cards than other words."""
    label, _number, rest = split_label(line)
    found = words(rest)
    cards, prose = sum(map(is_card, found)), sum(len(w) > 2 and w.isalpha() for w in found)
    if label:
        return cards >= prose and (cards > 0 or ":" in line or label is not Label.NUMBER)
    return cards > prose or bool(re.fullmatch(r"\s*[^\W\d]+:\s*", line))


def split_label(line: str) -> tuple[Label | None, int, str]:
    """What the line's label names, the number in it or 0, and the rest of the line."""
    line = plain(line)
    found = _LABEL.match(line)
    if not found or not found.lastgroup:
        return None, 0, line
    name, rest = found[found.lastgroup], line[found.end() :]
    if name == "DECK" and count_cards(rest) == IN_STOCK:
        return Label.STOCK, 0, rest
    return Label[found.lastgroup], int(name[-1]) if name[-1].isdecimal() else 0, rest


def refuse_other_label(line: str) -> None:
    """Refuses a label that is not listed, since it may give the cards another order."""
    found = _OTHER_LABEL.match(line)
    if not found or split_label(line)[0]:
        return
    name = found[1].strip()
    if name.upper() == "NALOT":
        cause = _("{label} is KSolve's label for piles that are written top card first.")
    else:
        cause = _("{label} is not a known label.")
    remedy = _(
        "Write each pile from its bottom card, and the stock from the first card turned. "
        "Use labels like “Pile 3:” and “Stock:”, or none."
    )
    raise Unreadable(f"{cause.format(label=quoted(name, 30))} {remedy}")
