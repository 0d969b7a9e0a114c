"""The lines from a position, and the contest between them. A line is known by its last node."""

import math

from games.coach.kernels.jit import kernel
from games.coach.kernels.states import (
    HOME,
    LOOSE,
    NOT_WAITING,
    TAKEN,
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
_PER_TAKE = 0.002  # what a longer line must gain for each take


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
    return value - float(tree.knobs[1]) * length * (value * (1 - value) + 1e-3)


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
    """Whether the node, which was the last to be opened, can only send a safe card home."""
    child = tree.states[tree.used[NODES] * NODE :]
    sure = child[HOME] & safe(child[HOME]) & ~tree.game[GROUPED]
    return bool(tree.links[node * LINKS + SIZE] == 1 and sure >> child[TAKEN] & 1)


@kernel
def list_lines(tree: Tree, root: Words, ends: Words, breadth: int) -> int:
    """Fill `ends`, best first, from about `breadth` nodes. Returns how many lines there are.

    A line whose last state is not waiting goes on by drawing to a stock card not yet seen.
    """
    game, size, opened, queued, looked = tree.game, 0, 0, 0, False
    queue = ends[len(ends) // 2 :]
    imagine(game, breadth & 0)
    settle(root)
    node = node_for(tree, root, breadth & 0)
    while True:
        newest, state = tree.used[NODES], tree.states[node * NODE :]
        open_node(tree, node, _in_sight(game, state))
        opened += 1
        if game[UNSEEN_PLACES] and not _is_forced(tree, node) and (root[TURNED] or not looked):
            ends[size], size, looked = node, size + 1, True
        for child in range(newest + 1, tree.used[NODES] + 1):
            state = tree.states[child * NODE :]
            if state[WAITING] != NOT_WAITING:
                ends[size], size = child, size + 1
            else:
                queue[queued], queued = child, queued + 1
        if not queued or is_full(tree) or max(size, queued) + 99 > len(queue):
            break
        if size and opened >= breadth:
            break
        node = _pop_best(tree, queue, queued)
        queued -= 1
    kept = 0
    for index in range(size):
        if not _is_needless(tree, ends, size, ends[index]):
            queue[kept], kept = ends[index], kept + 1
    for index in range(kept):
        ends[index] = queue[index]
    _sort(tree, ends, kept)
    return kept


@kernel
def contest(tree: Tree, ends: Words, size: int, budget: int) -> None:
    """Look twice as far each round, dropping the lines that fall behind. The best ends first."""
    visits, spent = 1, 0
    while not is_full(tree):
        for index in range(size):
            spent += grow(tree, ends[index], visits)
        _sort(tree, ends, size)
        best = tree.values[ends[0]]
        margin = tree.knobs[2] * math.sqrt(best * (1 - best)) / visits ** tree.knobs[3]
        size = min(size, max(2, budget // (visits * int(tree.knobs[4]))))
        while size > 1 and best - tree.values[ends[size - 1]] > margin:
            size -= 1
        if (size == 1 and visits >= 32) or spent + size * visits > budget * min(
            1, 0.05 + 2 * math.sqrt(best * (1 - best))
        ):
            break
        visits *= 2
