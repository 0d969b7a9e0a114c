"""Looking ahead without peeking: a tree of takes and turn-ups, with the network at its leaves.

A waiting state is worth the mean over every card that could show, and any other is worth its
best take. So a choice never depends on a card before it is shown, and learning early has value.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.coach.kernels.fields import CASHED_IN, NOT_WAITING, STATE, VEGAS, WAITING
from games.coach.kernels.network import Network, guess
from games.coach.kernels.states import banked, copy, could_show, is_won, key_of, show
from games.coach.kernels.steps import MOST_STEPS, steps
from games.coach.kernels.vectors import Floats
from games.solver.kernels.jit import Words, count, inner, lowest, words

Numbers = NDArray[np.int32]


class Tree(NamedTuple):
    network: Network
    game: Words
    states: Words
    """A state and its key for each node."""
    values: Floats
    doubts: Floats
    """Roughly, the standard deviation of the result from each node."""
    links: Numbers
    """For each node, the fields below."""
    edges: Numbers
    table: Numbers
    """Nodes by their keys, so that two ways to one state share it."""
    used: Words
    """How many nodes and edges there are."""
    children: Words
    path: Words


KEY, NODE = STATE, STATE + 1
VISITS, FIRST, SIZE, PARENT = range(4)
LINKS = 4
NODES, EDGES = range(2)
UNOPENED = -1
DEEPEST = 128  # 52 takes, 24 looks and 45 cards shown
_CURIOSITY = 0.2


def new_tree(network: Network, game: Words, nodes: int) -> Tree:
    return Tree(
        network=network,
        game=game,
        states=np.empty((nodes + 1) * NODE, np.int64),
        values=np.empty(nodes, np.float32),
        doubts=np.empty(nodes, np.float32),
        links=np.empty(nodes * LINKS, np.int32),
        edges=np.empty(2 * nodes, np.int32),
        table=np.zeros(1 << nodes.bit_length(), np.int32),
        used=words(2),
        children=words(MOST_STEPS * STATE),
        path=words(DEEPEST),
    )


@inner
def _set_value(tree: Tree, node: int, value: float) -> None:
    sure = banked(tree.game, tree.states[node * NODE :])
    doubt = math.sqrt(max(value - sure, 0) * (1 - value))
    # A Vegas result is seldom all or nothing, so it varies less than a win does.
    if tree.game[VEGAS]:
        doubt *= 0.75 * math.sqrt(math.sqrt(max(value - sure, 0)))
    tree.values[node], tree.doubts[node] = value, doubt


@inner
def node_for(tree: Tree, state: Words, parent: int) -> int:
    """The state's node, which is made if it is new. Node 0 is never used."""
    key, last = key_of(state), len(tree.table) - 1
    slot = key >> 33 & last
    while tree.table[slot]:
        if tree.states[tree.table[slot] * NODE + KEY] == key:
            return int(tree.table[slot])
        slot = slot + 1 & last
    tree.used[NODES] += 1
    node = tree.table[slot] = int(tree.used[NODES])
    copy(state, tree.states[node * NODE :])
    tree.states[node * NODE + KEY] = key
    _set_value(tree, node, guess(tree.network, tree.game, state))
    links = tree.links[node * LINKS :]
    links[VISITS], links[FIRST], links[PARENT] = 0, 0, parent
    links[SIZE] = 0 if is_won(tree.game, state) or state[WAITING] == CASHED_IN else UNOPENED
    return node


@inner
def is_full(tree: Tree) -> bool:
    room = min(len(tree.values) - tree.used[NODES], len(tree.edges) - tree.used[EDGES])
    return bool(room <= MOST_STEPS)


@inner
def open_node(tree: Tree, node: int) -> None:
    """Give a node its children."""
    state, first = tree.states[node * NODE :], tree.used[EDGES]
    if state[WAITING] == NOT_WAITING:
        size = steps(tree.game, state, tree.children)
    else:
        cards = could_show(tree.game, state)
        size = count(cards)
        for index in range(size):
            show(tree.game, state, lowest(cards), tree.children[index * STATE :])
            cards &= cards - 1
    for index in range(size):
        tree.edges[first + index] = node_for(tree, tree.children[index * STATE :], node)
    tree.used[EDGES] += size
    tree.links[node * LINKS + FIRST], tree.links[node * LINKS + SIZE] = first, size
    if not size:
        tree.values[node] = tree.doubts[node] = 0


@inner
def is_waiting(tree: Tree, node: int) -> bool:
    return bool(tree.states[node * NODE + WAITING] != NOT_WAITING)


@inner
def _most_telling(tree: Tree, node: int) -> int:
    """The child to look at next: a promising take, or the turn-up that is least settled."""
    first, chosen, most = tree.links[node * LINKS + FIRST], 0, -1.0
    waiting = is_waiting(tree, node)
    curiosity = _CURIOSITY * math.sqrt(math.sqrt(tree.links[node * LINKS + VISITS] + 1))
    for edge in range(first, first + tree.links[node * LINKS + SIZE]):
        child = tree.edges[edge]
        value, visits = tree.values[child], tree.links[child * LINKS + VISITS]
        doubt = tree.doubts[child] / math.sqrt(visits + 1)
        worth = doubt if waiting else value + curiosity * doubt
        if worth > most:
            chosen, most = child, worth
    return chosen


@inner
def revalue(tree: Tree, node: int) -> None:
    first, size = tree.links[node * LINKS + FIRST], tree.links[node * LINKS + SIZE]
    total, best = 0.0, 0.0
    for edge in range(first, first + size):
        total += tree.values[tree.edges[edge]]
        best = max(best, tree.values[tree.edges[edge]])
    _set_value(tree, node, min(total / size, 1.0) if is_waiting(tree, node) else best)


@inner
def grow(tree: Tree, top: int, visits: int) -> int:
    """Visit `top` until it has had so many visits. Returns how many that took.

    A visit goes down to a leaf, and opens nodes from there up to the next turn-up.
    """
    before = int(tree.links[top * LINKS + VISITS])
    while tree.links[top * LINKS + VISITS] < visits and not is_full(tree):
        node, depth, opened = top, 0, False
        while not (opened and is_waiting(tree, node)) and not is_full(tree):
            if tree.links[node * LINKS + SIZE] == UNOPENED:
                open_node(tree, node)
                opened = True
            tree.links[node * LINKS + VISITS] += 1
            if not tree.links[node * LINKS + SIZE]:
                break
            tree.path[depth] = node
            node, depth = _most_telling(tree, node), depth + 1
        for step in range(depth - 1, -1, -1):
            revalue(tree, tree.path[step])
    return int(tree.links[top * LINKS + VISITS]) - before
