"""What kernels know of a game, as one array. It serves a position and all that follow from it.

It also holds seven easier games, numbered by their *ease*; the real game has ease 0. An easier
game lets the cards at the back of the stock be taken at any time, and makes some of them *spare*:
free to go back to the stock. Every real move is still allowed there, so a loss there is a real
loss, and it has far fewer positions because it need not remember which spare cards were played.
"""

import numpy as np

from games.engine.cards import PACK, Card
from games.engine.position import Position
from games.solver.kernels.jit import Words
from games.solver.kernels.masks import BIT, NO_CARD, mask_of

# For each card's bit:
UNDER = 0  # the face-down card that it lies on
BEFORE = 64  # the cards beneath it in its pile, or ahead of it in the stock
# For each place in the stock:
ORDER = 128
# For each ease:
SPARE = 152
GROUPED = 160  # the cards that must be reached by drawing
# And once:
STOCK = 168
DRAW = 169
TOPS = 170  # a bit for each place that comes to the top of the waste in a fresh pass
GOAL = 171  # how many cards at home count as a win

EASIEST = 7

# For each ease, how many cards at the front of the stock must be drawn, and how many of the
# most telling stay real besides. Neither may rise: each game must be easier than the last.
# Cards further back cannot regroup those in front, and taking one exposes at most the last of
# them, which is always on offer anyway.
_KEPT = {
    1: ((0, 24), (0, 21), (0, 18), (0, 15), (0, 12), (0, 8), (0, 4), (0, 0)),
    3: ((24, 24), (18, 14), (15, 14), (12, 12), (9, 10), (6, 6), (3, 3), (0, 0)),
}
_KEPT_UNDER_LIMIT = {
    1: ((24, 24), (21, 0), (18, 0), (15, 0), (12, 0), (9, 0), (6, 0), (0, 0)),
    3: _KEPT[3],
}


def layout_of(start: Position) -> Words:
    tops = sum(1 << place for place in range(start.draw - 1, 24, start.draw))
    layout = [NO_CARD] * BEFORE + [0] * (DRAW - BEFORE) + [start.draw, tops, len(PACK)]
    for pile, down in zip(start.piles, start.down, strict=True):
        for depth in range(1, down + 1):
            layout[UNDER + BIT[pile[depth]]] = BIT[pile[depth - 1]]
            layout[BEFORE + BIT[pile[depth]]] = mask_of(pile[:depth])
    stock = start.waste + start.stock[::-1]
    for index, card in enumerate(stock):
        layout[ORDER + index] = 1 << BIT[card]
        layout[BEFORE + BIT[card]] = layout[STOCK]
        layout[STOCK] |= 1 << BIT[card]
    telling = _most_telling_first(stock)
    kept = _KEPT if start.passes_left is None else _KEPT_UNDER_LIMIT
    for ease, (grouped, real) in enumerate(kept[start.draw]):
        layout[GROUPED + ease] = mask_of(stock[:grouped])
        layout[SPARE + ease] = mask_of(telling[real:]) & ~layout[GROUPED + ease]
    return np.array(layout, np.int64)


def _most_telling_first(stock: tuple[Card, ...]) -> list[Card]:
    """A card does most harm by taking the perch of a twin in the piles, and a high one stays."""
    return sorted(stock, key=lambda card: (card ^ 3 in stock, -card))
