"""Random deals, positions and games, which are the same on every run."""

import random

from games.engine import Rules
from games.engine.cards import PACK, shuffled
from games.engine.moves import DRAW
from games.engine.position import Position
from games.engine.rules import fits_pile, legal_moves, play, play_all
from games.engine.seen import follow
from tests.support.positions import with_the_rest_home
from tools.benchmarks import samples

OTHER_RULES = [
    Rules.from_code(code) for code in ["1p1", "1p3", "3p1", "3p2", "3p3", "1p1v", "3p3v", "3v"]
]


def shuffles(seed):
    return samples.shuffles(random.Random(seed))


def wander(source, position, length):
    """Random legal moves, which also split runs and take cards back."""
    moves = []
    while len(moves) < length and (legal := legal_moves(position)):
        moves.append(DRAW if DRAW in legal and source.random() < 0.3 else source.choice(legal))
        position = play(position, moves[-1])
    return tuple(moves)


def aimless_game(seed, draw, length):
    """A deal, and random legal moves from it."""
    source = random.Random(seed)
    deal = shuffled(source)
    return deal, wander(source, Position.dealt(deal, draw), length)


def messy_games(seed, count, rules=(1, 3)):
    """A start, moves and known cards: the stock seen in part or whole, and some moves undone."""
    source = random.Random(seed)
    for index in range(count):
        start = Position.dealt(shuffled(source), source.choice(rules))
        moves = (DRAW,) * (24 // start.draw) if index % 2 else ()
        moves += wander(source, play_all(start, moves), source.randrange(50))
        *_, (_, known) = follow(start, moves)
        yield start, moves if index % 3 else moves[: len(moves) // 2], known


def reshuffled(source, start, known):
    """The same deal to anyone who has seen only the known cards."""
    others = [card for card in range(52) if card not in known]
    swap = dict(zip(others, source.sample(others, len(others)), strict=True))
    places = tuple(tuple(swap.get(card, card) for card in cards) for cards in start.places)
    return start._replace(places=places)


def late_position(source, draw, passes=None):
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
        at, is_dealt = source.randrange(7), 0.5 if passes else 0.75
        if perches and source.random() < 0.25:
            source.choice(perches).append(card)
        elif down[at] < 6 and source.random() < is_dealt:
            piles[at].insert(0, card)
            down[at] += 1
        else:
            talon.append(card)
    turned = source.randint(0, len(talon))
    places = (*piles, *[()] * 4, talon[:turned], talon[turned:][::-1])
    left = passes and source.randrange(passes)
    return with_the_rest_home(
        Position(Rules(draw, passes), tuple(map(tuple, places)), tuple(down), left)
    )
