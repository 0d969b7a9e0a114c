"""The games that a network learns from. It plays by its own guesses, with a short look ahead.

Each guess is then moved towards those that followed it (temporal-difference learning).
"""

from typing import NamedTuple

from games.coach.kernels.fields import (
    CASHED_IN,
    DEALT_AT,
    KNOWN_AT,
    KNOWN_DOWN,
    LENGTH,
    NOT_WAITING,
    PASSES,
    STATE,
    WAITING,
)
from games.coach.kernels.imagining import imagine, imagined_card, pick, show_talon
from games.coach.kernels.jit import kernel
from games.coach.kernels.lines import ROOT, list_lines
from games.coach.kernels.network import guess
from games.coach.kernels.states import banked, copy, could_show, is_won, set_pile, show
from games.coach.kernels.tree import (
    EDGES,
    LINKS,
    NODE,
    NODES,
    PARENT,
    SIZE,
    UNOPENED,
    Tree,
    is_full,
    is_waiting,
    revalue,
)
from games.coach.kernels.vectors import Floats
from games.solver.kernels.jit import Words, count, inner, scramble
from games.solver.kernels.masks import NO_CARD, UNLIMITED
from tools.training.gradient import Learner, learn

# In 1,024ths: a line at random, so that poor positions are learnt too; leaving a settled game;
# and a game in which some face-down cards have been seen, as after an undo.
_WHIM, _BOREDOM, _SECOND_TRY = 40, 200, 100
_LEARNT = 512  # in 1,024ths. Learning is the slow part, and neighbouring states teach much the same
_SETTLED = 0.003


class Lesson(NamedTuple):
    rate: float
    """At zero it only plays, as well as it can."""
    breadth: int
    """How many nodes are opened to choose a line, at least."""
    rivals: int
    """How many of the cards that could have shown are tried, to take the luck out of a turn-up."""
    foresight: float
    """The share of a target that comes from beyond the next turn-up."""


class Notes(NamedTuple):
    """A game's states. Each one's target is its offset, plus its share of the next target."""

    states: Words
    offsets: Floats
    shares: Floats
    ends: Words
    queue: Words


@inner
def _happens(luck: int, salt: int, chance: int) -> bool:
    return scramble(luck + salt) >> 40 & 1023 < chance


@inner
def _below(luck: int, salt: int, limit: int) -> int:
    return (scramble(luck + salt) >> 40 & 0xFFFF) % limit


@inner
def _deal(game: Words, state: Words, seed: int) -> None:
    """Lay out the piles in a state that has only its talon."""
    imagine(game, seed)
    luck = scramble(~seed)
    again, game[KNOWN_DOWN] = _happens(luck, seed & 0, _SECOND_TRY), 0
    for pile in range(7):
        known = _below(luck, 1 + pile, pile + 2) - 1 if again else 0
        for depth in range(pile):
            card = game[DEALT_AT + 8 * pile + depth] if depth >= pile - known else NO_CARD
            game[KNOWN_AT + 8 * pile + depth] = card
            game[KNOWN_DOWN] |= (card != NO_CARD) << card
        state[WAITING] = pile
        set_pile(state, pile, NO_CARD, pile + 1)
        show(game, state, imagined_card(game, state), state)
    if state[PASSES] == UNLIMITED:
        show_talon(game, state, state[LENGTH])
    elif again:
        show_talon(game, state, 3 * _below(luck, seed | 8, 12))


@inner
def _turn_up(tree: Tree, notes: Notes, step: int, luck: int, lesson: Lesson) -> None:
    game, state = tree.game, notes.states[step * STATE :]
    card = imagined_card(game, state)
    show(game, state, card, state[STATE:])
    shown, others = guess(tree.network, game, state[STATE:]), could_show(game, state) ^ 1 << card
    rivals, gaps = min(count(others), lesson.rivals), 0.0
    for rival in range(rivals):
        card = pick(others, scramble(luck + rival))
        others ^= 1 << card
        show(game, state, card, tree.children)
        gaps += guess(tree.network, game, tree.children) - shown
    notes.offsets[step], notes.shares[step] = gaps / (rivals + 1), 1


@inner
def _or_best_leaf(tree: Tree, ends: Words, size: int) -> int:
    """Where the look was cut short, a line may stop half way. Returns how many there are."""
    for node in range(ROOT, tree.used[NODES] + 1):
        if tree.links[node * LINKS + SIZE] == UNOPENED and not is_waiting(tree, node):
            is_better = not size or tree.values[node] > tree.values[ends[0]]
            ends[0], size = node if is_better else ends[0], max(size, 1)
    return size


@inner
def _play_line(tree: Tree, notes: Notes, step: int, luck: int, lesson: Lesson) -> int:
    """Choose a line, and note its states. Returns how many steps it has, or zero for none."""
    tree.used[NODES] = tree.used[EDGES] = 0
    for slot in range(len(tree.table)):
        tree.table[slot] = 0
    size = list_lines(tree, notes.states[step * STATE :], notes.ends, notes.queue, lesson.breadth)
    if is_full(tree):
        size = _or_best_leaf(tree, notes.ends, size)
    if not size:
        return 0
    chosen = _below(luck, size, size) if lesson.rate and _happens(luck, size & 0, _WHIM) else 0
    for node in range(tree.used[NODES], 0, -1):
        if tree.links[node * LINKS + SIZE] > 0:
            revalue(tree, node)
    node, length = notes.ends[chosen], 0
    while node != ROOT:
        node, length = tree.links[node * LINKS + PARENT], length + 1
    node = end = notes.ends[chosen]
    for at in range(step + length - 1, step - 1, -1):
        copy(tree.states[node * NODE :], notes.states[(at + 1) * STATE :])
        share = 0.0 if chosen else lesson.foresight if node == end else 1.0
        node = tree.links[node * LINKS + PARENT]
        notes.offsets[at] = (1 - share) * tree.values[node if chosen else end]
        notes.shares[at] = share
    return length


@inner
def _learn_from_rejected(learner: Learner, tree: Tree, luck: int, rate: float) -> None:
    """A search also meets positions that good play avoids, so one at random is learnt too."""
    node = 1 + _below(luck, ~luck, tree.used[NODES])
    state = tree.states[node * NODE :]
    is_opened = state[WAITING] == NOT_WAITING and tree.links[node * LINKS + SIZE] >= 0
    if rate and is_opened and not is_won(tree.game, state):
        learn(learner, tree.game, state, float(tree.values[node]), rate)


@inner
def _play(
    learner: Learner, tree: Tree, notes: Notes, seed: int, lesson: Lesson
) -> tuple[int, float]:
    """Returns how many states there are to learn from, and the result."""
    game, step, is_bored = tree.game, seed & 0, False
    while True:
        state, luck = notes.states[step * STATE :], scramble(scramble(seed) + 1000 + step)
        if is_bored or is_won(game, state) or state[WAITING] == CASHED_IN:
            return step, guess(tree.network, game, state)
        if state[WAITING] != NOT_WAITING:
            _turn_up(tree, notes, step, luck, lesson)
            step += 1
            continue
        length = _play_line(tree, notes, step, luck, lesson)
        if not length:
            notes.offsets[step], notes.shares[step] = 0, 1
            return step + 1, banked(game, state)
        step += length
        _learn_from_rejected(learner, tree, luck, lesson.rate)
        at_stake = min(tree.values[ROOT] - banked(game, state), 1 - tree.values[ROOT])
        is_bored = at_stake < _SETTLED and _happens(luck, -step, _BOREDOM)


@kernel
def practise(
    learner: Learner, tree: Tree, notes: Notes, starts: Words, first: int, lesson: Lesson
) -> float:
    """Play and learn from a game for each of the `starts`. Returns the mean result."""
    games, results = len(starts) // STATE, 0.0
    for number in range(games):
        copy(starts[number * STATE :], notes.states)
        _deal(tree.game, notes.states, first + number)
        steps, target = _play(learner, tree, notes, first + number, lesson)
        results += target
        for step in range(steps - 1, -1, -1):
            target = notes.offsets[step] + notes.shares[step] * target
            if lesson.rate and _happens(scramble(first + number), ~step, _LEARNT):
                learn(learner, tree.game, notes.states[step * STATE :], target, lesson.rate)
    return results / games
