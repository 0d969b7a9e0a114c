"""Writes and reads challenge links. A link is signed, and holds a deal and a result but no name."""

import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple
from uuid import UUID

from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from games.engine import PACK, Deck, Rules, Unreadable, from_letters, to_letters

_PACKED = struct.Struct(">16sBIHIH???")
_SIGNATURE = 20


class WinResult(NamedTuple):
    key: bytes
    """The game's key. Its owner is looked up whenever the result is shown."""
    rules: Rules
    seconds: int
    moves: int
    score: int
    hints: int
    clean: bool
    rehearsed: bool
    by_hand: bool

    @property
    def game(self) -> UUID:
        return UUID(bytes=self.key)

    def to_text(self) -> str:
        return urlsafe_b64encode(_PACKED.pack(self.key, self.rules.to_byte(), *self[2:])).decode()

    @classmethod
    def from_text(cls, text: str) -> "WinResult":
        key, rules, *figures = _PACKED.unpack(urlsafe_b64decode(text))
        return cls(key, Rules.from_byte(rules), *figures)


def _signature(text: str) -> str:
    return salted_hmac("games.challenge", text, algorithm="sha256").hexdigest()[:_SIGNATURE]


def write(deal: Deck, result: WinResult) -> str:
    text = to_letters(deal) + result.to_text()
    return text + _signature(text)


def read(token: str) -> tuple[Deck, WinResult]:
    text, signature = token[:-_SIGNATURE], token[-_SIGNATURE:]
    if not constant_time_compare(signature, _signature(text)):
        raise Unreadable(_("Part of it is missing or changed. Ask your friend to send it again."))
    return from_letters(text[: len(PACK)]), WinResult.from_text(text[len(PACK) :])
