"""Seeded deals and positions."""

import random
from itertools import islice

from benchmarks import solver_common
from games.engine.cards import PACK, code
from games.engine.moves import DRAW
from games.engine.notation import read_stored_cards
from games.engine.position import Position
from games.engine.records import read_record
from games.engine.rules import fits_pile, legal_moves, play

CARDS = {code(card): card for card in PACK}


def shuffles(seed):
    return solver_common.shuffles(random.Random(seed))


def reference(name, count):
    """The first games of a file, each with its known answer."""
    rows = islice((solver_common.DEALS / name).read_text().splitlines(), count)
    return [(read_record(row), row.split("\t")[3]) for row in rows]


def laid_out(draw, piles, waste="", stock=""):
    """Piles such as "KS 2D | 7H 6C", face down before the bar. Every other card is home."""
    down = [len(pile.partition("|")[0].split()) if "|" in pile else 0 for pile in piles]
    cards = [read_stored_cards(pile.replace("|", " ")) for pile in piles]
    empty = 7 - len(piles)
    return _position(
        draw,
        cards + [()] * empty,
        down + [0] * empty,
        read_stored_cards(waste),
        read_stored_cards(stock),
    )


def late_position(source, draw):
    """A crowded ending, with uneven foundations, runs, and a part-turned stock."""
    # With one colour well ahead, few cards can come back, and an exhaustive search can finish.
    black, red = source.sample([source.randint(4, 7), source.randint(8, 12)], 2)
    heights = [level + source.randint(-1, 1) for level in (black, red, red, black)]
    cards = [card for card in PACK if card // 4 >= heights[card % 4]]
    source.shuffle(cards)
    piles = [[card] for card in cards[:7]] + [[] for _ in range(7 - len(cards))]
    down, talon = [0] * 7, []
    for card in cards[7:]:
        perches = [pile for pile in piles if fits_pile(card, pile)]
        at = source.randrange(7)
        if perches and source.random() < 0.25:
            source.choice(perches).append(card)
        elif down[at] < 6 and source.random() < 0.75:
            piles[at].insert(0, card)
            down[at] += 1
        else:
            talon.append(card)
    turned = source.randint(0, len(talon))
    return _position(draw, piles, down, talon[:turned], talon[turned:])


def wander(source, position, length):
    """Random legal moves, which also split runs and take cards back."""
    moves = []
    while len(moves) < length and (legal := legal_moves(position)):
        moves.append(DRAW if DRAW in legal and source.random() < 0.3 else source.choice(legal))
        position = play(position, moves[-1])
    return tuple(moves)


def _position(draw, piles, down, waste, stock):
    out = {*waste, *stock}.union(*piles)
    foundations = [tuple(card for card in PACK[suit::4] if card not in out) for suit in range(4)]
    assert all(cards == PACK[suit::4][: len(cards)] for suit, cards in enumerate(foundations))
    places = (*map(tuple, piles), *foundations, tuple(waste), tuple(stock)[::-1])
    return Position(draw, places, tuple(down))
