"""The moves of the plain player that rates deals."""

from games.engine.moves import DRAW, HOME, Line, Move
from games.engine.position import Position
from games.solver.kernels import player
from games.solver.kernels.jit import words
from games.solver.kernels.layout import layout_of
from games.solver.kernels.masks import CARD
from games.solver.kernels.runs import HOMEWARD
from games.solver.search.plain_player import MOST_MOVES, first_view


def one_play(dealt: Position, seed: int) -> Line:
    """The moves of one play, until the win is sure or the player gives up."""
    log = words(MOST_MOVES)
    _, length = player.play_out(layout_of(dealt), first_view(dealt), words(player.VIEW), seed, log)
    return tuple(map(_move, log[:length].tolist()))


def _move(entry: int) -> Move:
    bit, target = divmod(entry, 8)
    return DRAW if entry == player.DREW else Move(CARD[bit], HOME if target == HOMEWARD else target)
