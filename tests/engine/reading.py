"""A clean file of two games, and reading a file from its text."""

import io

from games.engine.cards import PACK, suit
from games.engine.files import games_in
from games.engine.notation import Unreadable, read_moves
from games.engine.position import Position
from games.engine.records import Record, numbered_lines, read_game
from tests.support import forms
from tests.support.deals import EASY, easy_deal

BY_SUIT = tuple(sorted(PACK, key=suit))
MOVES = "AC-F draw AD-F draw"
GAMES = [
    Record(Position.dealt(easy_deal(), 3), read_moves(MOVES)),
    Record(Position.dealt(BY_SUIT, 1), ()),
]
OTHER = forms.spelt(BY_SUIT)
CLEAN = f"3\t{EASY}\t{MOVES}\n1\t{OTHER}\t\n"


def read_file(text, draw=1, warn=lambda _: None):
    """A record for each game, or the reason why there is none."""
    found = []
    for _, game in games_in(numbered_lines(io.BufferedReader(io.BytesIO(text.encode())))):
        try:
            found.append(read_game(game, draw, warn))
        except Unreadable as fault:
            found.append(str(fault))
    return found
