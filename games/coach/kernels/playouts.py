"""Playing on by the network alone, on an imagined layout that it sees only as cards turn up."""

from games.coach.kernels.jit import kernel
from games.coach.kernels.network import guess
from games.coach.kernels.states import (
    DEALT_AT,
    KNOWN_DOWN,
    NOT_WAITING,
    STATE,
    WAITING,
    copy,
    face_down,
    imagine,
    is_won,
    offered,
    settle,
    show,
    slot_of,
    takes,
)
from games.coach.kernels.tree import Tree
from games.coach.kernels.vectors import Floats
from games.solver.kernels.jit import Words, count, inner, lowest


@inner
def _play_on(tree: Tree, state: Words, turn_ups: int) -> float:
    """The guess after so many turn-ups, less the luck of each, which is zero on average."""
    game, children, luck = tree.game, tree.children, 0.0
    while not is_won(game, state):
        if state[WAITING] == NOT_WAITING:
            size, chosen, best = takes(game, state, offered(game, state), children), 0, 0.0
            if not size:
                return -luck
            for index in range(size if size > 1 else 0):
                child = children[index * STATE :]
                value = guess(tree.network, game, child)
                if value > best:
                    chosen, best = index, value
            copy(children[chosen * STATE :], state)
            continue
        cards, dealt = face_down(game, state) & ~game[KNOWN_DOWN], game[DEALT_AT + slot_of(state)]
        share, mean, shown = 1 / count(cards), 0.0, 0.0
        while cards:
            show(state, lowest(cards), children)
            value = guess(tree.network, game, children)
            mean += share * value
            shown = value if lowest(cards) == dealt else shown
            cards &= cards - 1
        turn_ups -= 1
        if not turn_ups:
            return mean - luck
        luck += shown - mean
        show(state, dealt, state)
    return 1 - luck


@kernel
def play_outs(tree: Tree, start: Words, results: Floats, seed: int, turn_ups: int) -> None:
    """Fill `results`, each from its own layout. A seed gives all lines the same layouts."""
    state = tree.states
    settle(start)
    for sample in range(len(results)):
        imagine(tree.game, seed + sample)
        copy(start, state)
        results[sample] = _play_on(tree, state, turn_ups)
