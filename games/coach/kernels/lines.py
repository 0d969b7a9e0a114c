"""The lines from a position, and the contest between them. A line is known by its last node."""

import math

from games.coach.kernels.jit import kernel
from games.coach.kernels.states import (
    HOME,
    LOOSE,
    MOST_TAKES,
    NOT_WAITING,
    TURNED,
    UNSEEN,
    UNSEEN_PLACES,
    WAITING,
    WASTE,
    imagine,
    offered,
    settle,
)
from games.coach.kernels.tree import (
    FIRST,
    LINKS,
    NODE,
    NODES,
    PARENT,
    SIZE,
    Tree,
    grow,
    is_full,
    node_for,
    open_node,
)
from games.solver.kernels.heights import safe
from games.solver.kernels.jit import Words, inner
from games.solver.kernels.layout import DRAW, GROUPED, ORDER

ROOT = 1
_PER_TAKE = 0.01  # what a longer line must gain for each take, in the log of the odds
_MARGIN = 0.6  # how far behind a line may be after one visit, in deviations of a game's result
_ROUNDS = 6  # among which the budget is shared
_VISITS_FOR_CHANCE = 32  # that a line gets even with no rival


@inner
def _in_sight(game: Words, state: Words) -> int:
    """The stock cards that can be reached without showing a new one."""
    if not game[UNSEEN_PLACES]:
        return offered(game, state)
    cards, place = 0, 0
    for at in range(ORDER, ORDER + 24):
        if game[at] & game[UNSEEN]:
            break
        if game[at] & ~state[LOOSE]:
            place += 1
            if place >= state[WASTE] and (place - state[WASTE]) % game[DRAW] == 0:
                cards |= game[at]
    return cards


@inner
def _standing(tree: Tree, node: int) -> float:
    """A line's value, less a little for its length so that it does nothing idly."""
    value, length = float(tree.values[node]), 0
    while node != ROOT:
        node, length = tree.links[node * LINKS + PARENT], length + 1
    return value - _PER_TAKE * length * (value * (1 - value) + 1e-3)


@inner
def _sort(tree: Tree, ends: Words, size: int) -> None:
    for index in range(1, size):
        node, at = ends[index], index
        standing = _standing(tree, node)
        while at and _standing(tree, ends[at - 1]) < standing:
            ends[at] = ends[at - 1]
            at -= 1
        ends[at] = node


@inner
def _pop_best(tree: Tree, queue: Words, size: int) -> int:
    best, most = 0, -1.0
    for index in range(size):
        standing = _standing(tree, queue[index])
        if standing > most:
            best, most = index, standing
    node = int(queue[best])
    queue[best] = queue[size - 1]
    return node


@inner
def _is_needless(tree: Tree, ends: Words, size: int, node: int) -> bool:
    """Whether another line shows the same card, and leaves this one's extra takes for later."""
    state = tree.states[node * NODE :]
    for index in range(size):
        other = tree.states[ends[index] * NODE :]
        extra = state[LOOSE] ^ other[LOOSE]
        if (
            other[WAITING] == state[WAITING]
            and extra
            and not extra & (other[LOOSE] | tree.game[GROUPED])
            and other[TURNED] == state[TURNED]
        ):
            return True
    return False


@inner
def _is_forced(tree: Tree, node: int) -> bool:
    """Whether the only take is to send a safe card home."""
    if tree.links[node * LINKS + SIZE] != 1:
        return False
    child = tree.states[tree.edges[tree.links[node * LINKS + FIRST]] * NODE :]
    taken = child[LOOSE] ^ tree.states[node * NODE + LOOSE]
    return bool(taken & child[HOME] & safe(child[HOME]) & ~tree.game[GROUPED])


@kernel
def list_lines(tree: Tree, root: Words, ends: Words, queue: Words, breadth: int) -> int:
    """Fill `ends`, best first, by opening about `breadth` nodes. Returns how many there are.

    A line whose last state is not waiting goes on by drawing to a stock card not yet seen.
    """
    # Constants would make Numba compile a second copy of each function that they are given to.
    game, size, looked = tree.game, breadth & 0, False
    imagine(game, size)
    settle(root)
    queue[0], queued = node_for(tree, root, size), size + 1
    while queued and (breadth > 0 or not size):
        if is_full(tree) or max(size, queued) + MOST_TAKES >= len(ends):
            break
        node, newest = _pop_best(tree, queue, queued), tree.used[NODES]
        open_node(tree, node, _in_sight(game, tree.states[node * NODE :]))
        queued, breadth = queued - 1, breadth - 1
        if game[UNSEEN_PLACES] and (root[TURNED] or not looked) and not _is_forced(tree, node):
            ends[size], size, looked = node, size + 1, True
        for child in range(newest + 1, tree.used[NODES] + 1):
            if tree.states[child * NODE + WAITING] == NOT_WAITING:
                queue[queued], queued = child, queued + 1
            else:
                ends[size], size = child, size + 1
    kept = size & 0
    for index in range(size):
        if not _is_needless(tree, ends, size, ends[index]):
            queue[kept], kept = ends[index], kept + 1
    for index in range(kept):
        ends[index] = queue[index]
    _sort(tree, ends, kept)
    return kept


@kernel
def contest(tree: Tree, ends: Words, budget: int) -> None:
    """Look twice as far each round, dropping the lines that fall behind. The best ends first.

    It spends at most about `budget` visits, and fewer on a game that is nearly settled.
    """
    size, visits, spent = len(ends), 1 + budget * 0, 0
    while size and not is_full(tree):
        for index in range(size):
            spent += grow(tree, ends[index], visits)
        _sort(tree, ends, size)
        best = tree.values[ends[0]]
        doubt = math.sqrt(best * (1 - best))
        size = min(size, max(2, budget // (visits * _ROUNDS)))
        while size > 1 and best - tree.values[ends[size - 1]] > _MARGIN * doubt / visits**0.3:
            size -= 1
        decided = size == 1 and visits >= _VISITS_FOR_CHANCE
        if decided or spent + size * visits > budget * min(1, 0.05 + 2 * doubt):
            break
        visits *= 2
