"""A player who shares no code with those that rate deals, to check the grades against.

It picks among the engine's legal moves by what shows on the table, and never undoes.
"""

import random

from games.engine.cards import KING, rank
from games.engine.moves import DRAW, HOME, Move
from games.engine.position import PILES, WASTE, Position
from games.engine.rules import effect_of, legal_moves, play


def _worth(position: Position, move: Move) -> int:
    """Zero for a move that gets nowhere."""
    source, _, size, _ = effect_of(position, move)
    if source == WASTE:
        return 2
    if source not in PILES:
        return 0
    is_whole_run = size == len(position.face_up(source))
    if is_whole_run and position.down[source]:
        return 3
    if move.to == HOME:
        return 2 + (rank(move.card) <= 2)
    return int(is_whole_run and rank(move.card) != KING)


def wins(position: Position, source: random.Random) -> bool:
    idle = 0
    while not position.won:
        moves = [(_worth(position, move), move) for move in legal_moves(position) if move != DRAW]
        best = max((worth for worth, _ in moves), default=0)
        idle = 0 if best else idle + 1
        if idle > 2 * len(position.stock + position.waste) or not (best or position.can_draw):
            return False
        choices = [move for worth, move in moves if worth == best] if best else [DRAW]
        position = play(position, source.choice(choices))
    return True
