"""Playing on by the network alone, on an imagined layout that it sees only as cards turn up."""

from games.coach.kernels.fields import CASHED_IN, LENGTH, NOT_WAITING, PASSES, STATE, WAITING
from games.coach.kernels.imagining import imagine, imagined_card, show_talon
from games.coach.kernels.jit import kernel
from games.coach.kernels.network import guess
from games.coach.kernels.states import banked, copy, could_show, is_won, settle, show
from games.coach.kernels.steps import steps
from games.coach.kernels.tree import Tree
from games.coach.kernels.vectors import Floats
from games.solver.kernels.jit import Words, count, inner, lowest
from games.solver.kernels.masks import UNLIMITED


@inner
def _play_on(tree: Tree, state: Words, turn_ups: int) -> float:
    """The guess after so many turn-ups, less the luck of each, which is zero on average."""
    game, children, luck = tree.game, tree.children, 0.0
    while not is_won(game, state):
        if state[WAITING] == CASHED_IN:
            return banked(game, state) - luck
        if state[WAITING] == NOT_WAITING:
            size, chosen, best = steps(game, state, children), 0, 0.0
            if not size:
                return -luck
            for index in range(size if size > 1 else 0):
                child = children[index * STATE :]
                value = guess(tree.network, game, child)
                if value > best:
                    chosen, best = index, value
            copy(children[chosen * STATE :], state)
            continue
        cards, dealt = could_show(game, state), imagined_card(game, state)
        share, mean, shown = 1 / count(cards), 0.0, 0.0
        while cards:
            show(game, state, lowest(cards), children)
            value = guess(tree.network, game, children)
            mean += share * value
            shown = value if lowest(cards) == dealt else shown
            cards &= cards - 1
        turn_ups -= 1
        if not turn_ups:
            return mean - luck
        luck += shown - mean
        show(game, state, dealt, state)
    return 1 - luck


@kernel
def play_outs(tree: Tree, start: Words, results: Floats, seed: int, turn_ups: int) -> None:
    """Fill `results`, each from its own layout. A seed gives all lines the same layouts."""
    state = tree.states
    settle(start)
    for sample in range(len(results)):
        imagine(tree.game, seed + sample)
        copy(start, state)
        # With no limit on passes, a player can look through the stock before anything else.
        if state[PASSES] == UNLIMITED:
            show_talon(tree.game, state, state[LENGTH])
        results[sample] = _play_on(tree, state, turn_ups)
