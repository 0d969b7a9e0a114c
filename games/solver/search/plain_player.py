"""Running the simulated plain player on a deal."""

from collections.abc import Iterable, Iterator

from games.engine.moves import DRAW, HOME, Line, Move
from games.engine.position import PILES, Position
from games.solver.kernels import player
from games.solver.kernels.jit import Words, words
from games.solver.kernels.layout import layout_of
from games.solver.kernels.masks import CARD, mask_of
from games.solver.kernels.runs import HOMEWARD

_MOST_MOVES = 1_000


def wins_among(dealt: Position, seeds: Iterable[int]) -> int:
    """How many of these plays are won."""
    return sum(outcomes(dealt, seeds))


def outcomes(dealt: Position, seeds: Iterable[int]) -> Iterator[bool]:
    layout, first = layout_of(dealt), _view(dealt)
    view, log = words(player.VIEW), words(_MOST_MOVES)
    return (player.play_out(layout, first, view, seed, log)[0] for seed in seeds)


def one_play(dealt: Position, seed: int) -> Line:
    """The moves of one play, until the win is sure or the player gives up."""
    log = words(_MOST_MOVES)
    _, length = player.play_out(layout_of(dealt), _view(dealt), words(player.VIEW), seed, log)
    return tuple(map(_move, log[:length].tolist()))


def _view(dealt: Position) -> Words:
    view = words(player.VIEW)
    view[: player.AT_HOME] = [*(mask_of(dealt.face_up(pile)) for pile in PILES), *dealt.down]
    return view


def _move(entry: int) -> Move:
    bit, target = divmod(entry, 8)
    return DRAW if entry == player.DREW else Move(CARD[bit], HOME if target == HOMEWARD else target)
