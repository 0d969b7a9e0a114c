"""Deals and positions for tests."""

import random
from typing import NamedTuple

from benchmarks.solver_common import DEALS
from games.engine.cards import PACK, SUITS, shuffled
from games.engine.notation import read_deal, read_moves, read_stored_cards, write_cards
from games.engine.position import Position
from games.engine.rules import legal_moves, play


class Row(NamedTuple):
    draw: int
    deal: str
    moves: str
    answer: str

    @property
    def cards(self):
        return read_deal(self.deal)

    @property
    def start(self):
        return Position.dealt(self.cards, self.draw)

    @property
    def line(self):
        return read_moves(self.moves)


def reference(name):
    lines = (DEALS / f"{name}.tsv").read_text().splitlines()
    rows = ([*line.split("\t"), ""][:4] for line in lines)
    return [Row(int(draw), *rest) for draw, *rest in rows]


def deal_of(piles, stock):
    """Piles are given from bottom to top, and the stock first turned first."""
    return (*(piles[pile][row] for row in range(7) for pile in range(row, 7)), *stock)


def easy_deal(stock=PACK[28:]):
    """Aces to sevens leave the piles in order, and by default the stock follows."""
    return deal_of([PACK[n * (n + 1) // 2 :][: n + 1][::-1] for n in range(7)], stock)


EASY = write_cards(easy_deal())
CLEAR_PILES = " ".join(f"{card}-F" for card in write_cards(PACK[:28]).split())
EASY_WIN = f"{CLEAR_PILES} finish"


def position(*piles, stock="", waste="", home="", draw=1):
    """A pile is "face down | face up", and `home` names the top of each foundation."""
    split = [pile.rpartition("|") for pile in (*piles, *[""] * (7 - len(piles)))]
    tops = [tuple(range(top % len(SUITS), top + 1, 4)) for top in read_stored_cards(home)]
    places = (
        *(read_stored_cards(f"{down} {up}") for down, _, up in split),
        *tops,
        *[()] * (4 - len(tops)),
        read_stored_cards(waste),
        read_stored_cards(stock)[::-1],
    )
    return Position(draw, places, tuple(len(down.split()) for down, _, _ in split))


def wander(seed, draw, length):
    """A seeded deal, and random legal moves from it."""
    source = random.Random(seed)
    deal = shuffled(source)
    here, moves = Position.dealt(deal, draw), []
    while len(moves) < length and (legal := legal_moves(here)):
        moves.append(source.choice(legal))
        here = play(here, moves[-1])
    return deal, moves
