"""A clean file of two games, and reading a file from its text."""

import io

from games import formats
from games.engine.cards import PACK, suit
from games.engine.notation import Unreadable, read_moves
from games.engine.position import Position
from games.formats import GameRecord
from tests.support import forms
from tests.support.deals import EASY, easy_deal

BY_SUIT = tuple(sorted(PACK, key=suit))
MOVES = "AC-F draw AD-F draw"
GAMES = [
    GameRecord(Position.dealt(easy_deal(), 3), read_moves(MOVES)),
    GameRecord(Position.dealt(BY_SUIT, 1), ()),
]
OTHER = forms.spelt(BY_SUIT)
CLEAN = f"3\t{EASY}\t{MOVES}\n1\t{OTHER}\t\n"


def read_deal(text):
    return formats.recognise(text).deal


def read_file(text, draw=None, warn=lambda *_: None):
    """A record for each game, or the reason why there is none."""
    entries = formats.read_file(io.BytesIO(text.encode()), draw, warn)
    return [str(game) if isinstance(game, Unreadable) else game for _, game in entries]
