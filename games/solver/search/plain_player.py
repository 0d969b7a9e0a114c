"""Running the simulated plain player on a deal."""

from collections.abc import Iterable, Iterator

from games.engine.position import PILES, Position
from games.solver.kernels import player
from games.solver.kernels.jit import Words, words
from games.solver.kernels.layout import layout_of
from games.solver.kernels.masks import mask_of
from games.solver.search.outline import Outline

MOST_MOVES = 1_000


def wins_among(dealt: Position, seeds: Iterable[int]) -> int:
    """How many of these plays are won."""
    return sum(outcomes(dealt, seeds))


def outcomes(dealt: Position, seeds: Iterable[int]) -> Iterator[bool]:
    layout, first = layout_of(dealt), first_view(dealt)
    view, log = words(player.VIEW), words(MOST_MOVES)
    return (player.play_out(layout, first, view, seed, log)[0] for seed in seeds)


def first_view(dealt: Position) -> Words:
    view = words(player.VIEW)
    view[: player.AT_HOME] = [*(mask_of(dealt.face_up(pile)) for pile in PILES), *dealt.down]
    view[player.PASSES] = Outline.of(dealt).passes
    return view
