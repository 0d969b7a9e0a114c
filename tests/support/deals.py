"""The reference deals, and one that is quick to win."""

import re
from functools import cache
from typing import NamedTuple

from games.engine.cards import PACK
from games.engine.notation import read_deal, read_moves, write_cards
from games.engine.position import Position
from games.wording import card_symbol
from tools.benchmarks.samples import DEALS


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


@cache
def reference(name):
    lines = (DEALS / f"{name}.tsv").read_text().splitlines()
    rows = ([*line.split("\t"), ""][:4] for line in lines)
    return tuple(Row(int(draw), *rest) for draw, *rest in rows)


def decided(verdict, draw=1):
    """The reference deals that are "winnable", or those that are "unwinnable"."""
    return [row for row in reference(f"verdicts-draw{draw}") if row.answer == verdict]


LOST = reference("lost-games")[0]
"""Its answer is the number of the move that lost it."""
(TALL,) = reference("tall-pile")


def deal_of(piles, stock):
    """Piles are given from bottom to top, and the stock first turned first."""
    return (*(piles[pile][row] for row in range(7) for pile in range(row, 7)), *stock)


def easy_deal(stock=PACK[28:]):
    """Aces to sevens leave the piles in order, and by default the stock follows."""
    return deal_of([PACK[n * (n + 1) // 2 :][: n + 1][::-1] for n in range(7)], stock)


EASY = write_cards(easy_deal())
CLEAR_PILES = " ".join(f"{card}-F" for card in write_cards(PACK[:28]).split())
WIN_BY_HAND = " ".join([CLEAR_PILES, *(f"draw {card}-F" for card in EASY.split()[28:])])
EASY_WIN = f"{CLEAR_PILES} finish"


def cards_named(text):
    by_symbol = {card_symbol(card): card for card in PACK}
    return {by_symbol[each] for each in re.findall(r"\w+[♣♦♥♠]", text)}
