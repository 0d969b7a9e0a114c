"""Solvitaire's and lonelybot's JSON. A lower-case suit is face down."""

import json
import re
from typing import Any

from games.engine.cards import Card, suit
from games.engine.notation import Unreadable, read_cards, words_in
from games.formats.piles import check_face_down, from_piles, in_progress
from games.formats.reading import Form, Reading
from games.formats.table_checks import PileCard, Written
from games.wording import gettext as _

SIGN = re.compile(r'\{\s*(?:["“]|$)')


def _board(text: str) -> dict[str, Any]:
    try:
        board = json.loads(re.sub("[“”]", '"', text))
    except (ValueError, RecursionError) as fault:
        cause = _("This looks like JSON, but cannot be read: {cause}.").format(cause=fault)
        raise Unreadable(cause) from None
    piles = board.get("tableau piles") if isinstance(board, dict) else None
    if not isinstance(piles, list) or "stock" not in board:
        raise Unreadable(_("A deal in JSON needs “tableau piles” and “stock”, as Solvitaire has."))
    return dict(board)


def read(text: str) -> Reading:
    board = _board(text)
    piles = board["tableau piles"]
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


def read_in_play(text: str) -> Written:
    """The foundations may be given whole or by their top cards, in one list or in four."""
    board = _board(text)
    piles = [
        [PileCard(card, name[-1].islower()) for card, name in zip(_cards(pile), pile, strict=True)]
        for pile in board["tableau piles"]
    ]
    named = re.findall(
        r'"([^"]+)"', json.dumps(board.get("foundation") or board.get("foundations"))
    )
    tops = {suit(card): card for card in sorted(_cards(named))}
    waste, stock = _cards(board.get("waste") or []), _cards(board["stock"])[::-1]
    return Written(piles, list(tops.values()), waste, stock)


def _cards(names: object) -> list[Card]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise Unreadable(_("In JSON, each pile and the stock must be a list of cards."))
    return read_cards("".join(words_in(name)) for name in names)
