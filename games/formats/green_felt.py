"""A Green Felt game, by its number or its link."""

import re

from games.engine.cards import PACK, Deck, suit
from games.engine.notation import Unreadable, read_draw
from games.engine.ruleset import Rules
from games.formats.reading import Form, Reading
from games.wording import gettext as _

LAST_GAME = 2**32 - 1

_NAME = r"\b(?:green[ _-]?felt(?:\.net)?|gf)(?:[\s:#=,-]|klondike|game|deal|number|no\.?|seed)*"
SIGN = re.compile(rf"(?i){_NAME}\d|greenfelt\.net/")
NUMBER = re.compile(rf"(?i)\W*{_NAME}(\d{{1,3}}(?:,\d{{3}})+|\d+)(?:[\s,(]+(draw ?\d))?\W*")
_LINK = re.compile(r"(?i)greenfelt\.net/klondike(3?)/?\?(?:\S*&)?game=(\d+)\b")


def read(text: str) -> Reading:
    if found := _LINK.search(text):
        return Reading(_shuffle(int(found[2])), Form.GREEN_FELT, Rules(3) if found[1] else None)
    if found := NUMBER.fullmatch(text):
        draw = read_draw(found[2]) if found[2] else None
        return Reading(
            _shuffle(int(found[1].replace(",", ""))), Form.GREEN_FELT, Rules(draw) if draw else None
        )
    raise Unreadable(_("This names no game of Klondike. Write it like “Green Felt 12345”."))


def _shuffle(seed: int) -> Deck:
    if not 0 < seed <= LAST_GAME:
        raise Unreadable(
            _("Green Felt's games run from 1 to {last}.").format(last=f"{LAST_GAME:,}")
        )
    cards = sorted(PACK, key=suit)
    for place in list(range(len(cards))) * 7:
        seed = seed * 16807 % (2**31 - 1)
        other = seed % len(cards)
        cards[place], cards[other] = cards[other], cards[place]
    return tuple(reversed(cards))
