"""Seeded games, each with the cards that its player has seen."""

import random

from games.engine.cards import shuffled
from games.engine.moves import DRAW
from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.seen import follow
from tests.solver.samples import wander


def messy_games(seed, count):
    """A start, moves and known cards: the stock seen in part or whole, and some moves undone."""
    source = random.Random(seed)
    for index in range(count):
        start = Position.dealt(shuffled(source), source.choice((1, 3)))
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
