"""Solvitaire's and lonelybot's JSON. A lower-case suit is face down."""

import json
import re

from games.engine.cards import Card
from games.engine.notation import Unreadable, read_cards, words_in
from games.formats.piles import check_face_down, from_piles, in_progress
from games.formats.reading import Form, Reading
from games.wording import gettext as _

SIGN = re.compile(r'\{\s*(?:["“]|$)')


def read(text: str) -> Reading:
    try:
        board = json.loads(re.sub("[“”]", '"', text))
    except (ValueError, RecursionError) as fault:
        cause = _("This looks like JSON, but cannot be read: {cause}.").format(cause=fault)
        raise Unreadable(cause) from None
    piles = board.get("tableau piles") if isinstance(board, dict) else None
    if not isinstance(piles, list) or "stock" not in board:
        raise Unreadable(_("A deal in JSON needs “tableau piles” and “stock”, as Solvitaire has."))
    played = [board.get(place) for place in ("waste", "foundation", "foundations")]
    if re.search(r"(?i)[\dAJQKT][CDHS]", json.dumps(played)):
        raise in_progress()
    # The stock is turned from its end.
    deal = from_piles([_cards(pile) for pile in piles], _cards(board["stock"])[::-1])
    names = [name for pile in piles for name in pile]
    face_down = [name for name in names if name[-1].islower()]
    if face_down != names:
        check_face_down(deal, _cards(face_down))
    return Reading(deal, Form.SOLVITAIRE)


def _cards(names: object) -> list[Card]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise Unreadable(_("In JSON, each pile and the stock must be a list of cards."))
    return read_cards("".join(words_in(name)) for name in names)
