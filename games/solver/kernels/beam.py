"""Choosing which nodes a beam search keeps: the best that are new and proven winnable."""

from games.solver.kernels import dive, masks
from games.solver.kernels.jit import Words, inner, kernel, scramble
from games.solver.kernels.nodes import (
    AT_HOME,
    BASE,
    IN_WASTE,
    KIND,
    LOOSE,
    NODE,
    PARENT,
    PASSES,
    REVERSIBLE,
    TURNS_UP,
)
from games.solver.kernels.table import mark, marks

_leads_of = inner(masks.leads_of)
# Past this many positions a call only looks answers up, so that it soon returns.
_MOST_OPENED = 20_000


@inner
def _fingerprint(node: Words) -> int:
    """Blind to the order of the piles. A clash only drops a node from the beam."""
    total = scramble(scramble(node[LOOSE]) + node[IN_WASTE])
    for pile in range(7):
        total += scramble(node[pile])
    return total << 4


@inner
def _ask(
    layout: Words, lost: Words, won: Words, stack: Words, node: Words, budget: int
) -> tuple[int, int]:
    """Whether the node can be won, and how many positions it took to tell."""
    stack[dive.LOOSE], stack[dive.BASE] = node[LOOSE], node[BASE]
    stack[dive.TURNED], stack[dive.LEADS] = node[IN_WASTE], _leads_of(node[AT_HOME])
    stack[dive.PASSES], stack[dive.EASE] = node[PASSES], 0
    # Constants would make Numba compile a second copy of the dive for them.
    seed, whole = budget * 0, budget < 0
    outcome, opened, _ = dive.dive(layout, lost, won, stack, budget, seed, whole)
    return outcome, opened


@inner
def _brood(children: Words, at: int) -> tuple[int, int]:
    """Where the children of this child's parent begin and end."""
    first, last = at, at
    while first and children[first - NODE + PARENT] == children[at + PARENT]:
        first -= NODE
    while last < len(children) and children[last + PARENT] == children[at + PARENT]:
        last += NODE
    return first, last


@kernel
def survivors(
    layout: Words,
    lost: Words,
    won: Words,
    stack: Words,
    seen: Words,
    children: Words,
    order: Words,
    kept: Words,
    budget: int,
) -> tuple[int, int, bool]:
    """Copy children to `kept` in this order, giving each `budget` positions to prove its win.

    As a good player would, it takes no other move where one can turn up a card and still win.
    Returns the length used, the positions opened, and whether a larger budget is called for.
    """
    end, opened, taken, doubted = 0, 0, False, False
    for rank in range(len(order)):
        at = order[rank] * NODE
        key, kind = _fingerprint(children[at:]), children[at + KIND]
        wanted = not marks(seen, key, children[at + PASSES])
        if opened > _MOST_OPENED:
            budget = 0
        first, last = _brood(children, at) if wanted and kind != TURNS_UP else (0, 0)
        for rival in range(first, last, NODE):
            if wanted and children[rival + KIND] == TURNS_UP:
                outcome, more = _ask(layout, lost, won, stack, children[rival:], budget)
                wanted, opened = outcome != dive.WON, opened + more
        if wanted and kind != REVERSIBLE:
            outcome, more = _ask(layout, lost, won, stack, children[at:], budget)
            wanted, opened = outcome == dive.WON, opened + more
            taken, doubted = taken | wanted, doubted | (outcome == dive.UNDECIDED)
        if wanted:
            mark(seen, key, children[at + PASSES], 1)
            for field in range(NODE):
                kept[end + field] = children[at + field]
            end += NODE
            if end == len(kept):
                break
    return end, opened, doubted and not taken
