"""Shortening a win: few moves, few passes through the stock, and no shuffling.

A beam search plays the game again a card at a time, and keeps the cheapest few positions that
the solver proves winnable.
"""

import numpy as np

from games.engine.moves import DRAW, HOME, Line, Move
from games.engine.position import PILES, Position
from games.solver.budget import Budget
from games.solver.kernels import nodes
from games.solver.kernels.beam import survivors
from games.solver.kernels.jit import Words, words
from games.solver.kernels.masks import CARD, EVERY_CARD, mask_of
from games.solver.kernels.nodes import NODE, successors
from games.solver.kernels.runs import HOMEWARD
from games.solver.lines import positions_along, without_detours, without_loops
from games.solver.search.outline import Outline
from games.solver.search.search import Search

_WIDTH = 64
_CHILDREN_EACH = 32
_MOST_STEPS = 200
_CROWDING = 50  # half a move
# Positions that each child gets to prove its win. The later ones apply only where no take has.
_TRIES = (60, 250, 1_000, 4_000, 16_000)


def tidy(search: Search, start: Position, line: Line, budget: Budget) -> Line:
    """A win no longer than the winning `line`, which is kept if the budget runs out."""
    line = without_loops(start, line)
    search.trust(positions_along(start, line))
    found = _beam(search, start, budget)
    if found is None or len(found) > len(line):
        return line
    return without_detours(start, found)


def _beam(search: Search, start: Position, budget: Budget) -> Line | None:
    seen = words(1 << (_WIDTH * _MOST_STEPS).bit_length())
    room = words(_WIDTH * _CHILDREN_EACH * NODE)
    layers = [_node(start)]
    while len(layers[-1]) and len(layers) < _MOST_STEPS and not budget.spent:
        homes = layers[-1][nodes.AT_HOME :: NODE].tolist()
        if EVERY_CARD in homes:
            return _traced(layers, homes.index(EVERY_CARD) * NODE)
        children = room[: successors(search.layout, layers[-1], room)]
        layers.append(_best(search, children, seen, budget))
    return None


def _best(search: Search, children: Words, seen: Words, budget: Budget) -> Words:
    order = _best_first(children)
    kept, end, wanted = words((_WIDTH + len(_TRIES)) * NODE), 0, _WIDTH * NODE
    for tries in _TRIES:
        tables = search.layout, search.lost, search.won, search.stack, seen
        added, opened, stalled = survivors(*tables, children, order, kept[end:][:wanted], tries)
        search.charge(budget, opened)
        end, wanted = end + added, NODE
        if not stalled or budget.spent:
            break
    return kept[:end]


def _best_first(children: Words) -> Words:
    """By score, with a handicap for each better child that has taken the same cards.

    Without it, cheap shuffles of one position would crowd out a take that needs many draws.
    """
    scores, taken = children[nodes.SCORE :: NODE], children[nodes.LOOSE :: NODE]
    grouped = np.lexsort((scores, taken))
    better = np.arange(len(grouped)) - np.searchsorted(taken[grouped], taken[grouped])
    return grouped[np.argsort(scores[grouped] + _CROWDING * better, kind="stable")].astype(np.int64)


def _node(position: Position) -> Words:
    loose, base, _, passes, home = Outline.of(position)
    node = words(NODE)
    node[: nodes.LOOSE] = [mask_of(position.face_up(pile)) for pile in PILES]
    node[nodes.LOOSE : nodes.PASSES + 1] = loose, base, home, len(position.waste), passes
    return node


def _traced(layers: list[Words], at: int) -> Line:
    backwards = []
    for layer in layers[:0:-1]:
        at, draws, bit, target = layer[at + nodes.PARENT : at + nodes.TARGET + 1].tolist()
        backwards += [Move(CARD[bit], HOME if target == HOMEWARD else target), *[DRAW] * draws]
    return tuple(reversed(backwards))
