"""The lines from a position, and the contest between them. A line is known by its last node."""

from games.coach.kernels.fields import CASHED_IN, LOOSE, PASSES, WAITING, WASTE
from games.coach.kernels.jit import kernel
from games.coach.kernels.states import could_show, is_won, settle
from games.coach.kernels.steps import MOST_STEPS, grouped
from games.coach.kernels.tree import (
    LINKS,
    NODE,
    NODES,
    PARENT,
    Tree,
    grow,
    is_full,
    is_waiting,
    node_for,
    open_node,
)
from games.solver.kernels.jit import Words, inner

ROOT = 1
_PER_TAKE = 0.01  # what a longer line must gain for each take, in the log of the odds
_MARGIN = 0.6  # how far behind a line may be after one visit, in deviations of a game's result
_ROUNDS = 6  # among which the budget is shared
_VISITS_FOR_CHANCE = 32  # that a line gets even with no rival


@inner
def _standing(tree: Tree, node: int) -> float:
    """A line's value, less a little for its length so that it does nothing idly."""
    value, doubt, length = float(tree.values[node]), tree.doubts[node], 0
    while node != ROOT:
        parent = tree.links[node * LINKS + PARENT]
        length += tree.states[node * NODE + LOOSE] != tree.states[parent * NODE + LOOSE]
        node = parent
    return float(value - _PER_TAKE * length * (doubt * doubt + 1e-3))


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
def _best_of(tree: Tree, queue: Words, size: int) -> tuple[int, float]:
    best, most = 0, -1.0
    for index in range(size):
        standing = _standing(tree, queue[index]) if tree.values[queue[index]] > most else -1.0
        if standing > most:
            best, most = index, standing
    return best, most


@inner
def _is_needless(tree: Tree, ends: Words, size: int, node: int) -> bool:
    """Whether another line shows the same card, and leaves this one's extra takes for later.

    Of the ways to cash in, only the best is needed.
    """
    state = tree.states[node * NODE :]
    fixed = grouped(tree.game, tree.states[ROOT * NODE :])
    for index in range(size):
        rival, other = ends[index], tree.states[ends[index] * NODE :]
        extra = state[LOOSE] ^ other[LOOSE]
        if other[WAITING] != state[WAITING]:
            continue
        if state[WAITING] == CASHED_IN:
            if (tree.values[rival], -rival) > (tree.values[node], -node):
                return True
            continue
        same_place = other[WASTE] == state[WASTE] and other[PASSES] == state[PASSES]
        if extra and not extra & (other[LOOSE] | fixed) and (same_place or not fixed):
            return True
    return False


@inner
def _ends_a_line(tree: Tree, node: int) -> bool:
    game, state = tree.game, tree.states[node * NODE :]
    return is_waiting(tree, node) or (is_won(game, state) and not could_show(game, state))


@kernel
def list_lines(tree: Tree, root: Words, ends: Words, queue: Words, breadth: int) -> int:
    """Fill `ends`, best first, and return how many there are.

    It opens `breadth` nodes, and then more for as long as one looks better than every line so far.
    """
    size, best = breadth & 0, -1.0
    settle(root)
    queue[0], queued = node_for(tree, root, size), size + 1
    while queued and not is_full(tree) and max(size, queued) + MOST_STEPS < len(ends):
        index, standing = _best_of(tree, queue, queued)
        if breadth <= 0 and standing <= best:
            break
        node, newest = queue[index], tree.used[NODES]
        queued, breadth = queued - 1, breadth - 1
        queue[index] = queue[queued]
        open_node(tree, node)
        for child in range(newest + 1, tree.used[NODES] + 1):
            if _ends_a_line(tree, child):
                ends[size], size, best = child, size + 1, max(best, _standing(tree, child))
            else:
                queue[queued], queued = child, queued + 1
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
        best, doubt = tree.values[ends[0]], tree.doubts[ends[0]]
        size = min(size, max(2, budget // (visits * _ROUNDS)))
        while size > 1 and best - tree.values[ends[size - 1]] > _MARGIN * doubt / visits**0.3:
            size -= 1
        decided = size == 1 and visits >= _VISITS_FOR_CHANCE
        if decided or spent + size * visits > budget * min(1, 0.05 + 2 * doubt):
            break
        visits *= 2
