"""Dealing the unseen cards at random, for playouts and for training."""

from games.coach.kernels.fields import (
    DEALT_AT,
    LOOKING,
    NOT_WAITING,
    SLOTS,
    UNKNOWN,
    UNSEEN,
    UNSEEN_SLOTS,
    WAITING,
    WASTE,
)
from games.coach.kernels.states import slot_of
from games.coach.kernels.talon import draw_to, put
from games.solver.kernels.jit import Words, count, inner, lowest, scramble


@inner
def pick(cards: int, luck: int) -> int:
    for _ in range((luck >> 33 & 0x3FFF_FFFF) * count(cards) >> 30):
        cards &= cards - 1
    return lowest(cards)


@inner
def imagine(game: Words, seed: int) -> None:
    cards, slot = int(game[UNSEEN]), 0
    while cards:
        if slot >= SLOTS or game[UNSEEN_SLOTS] >> slot & 1:
            game[DEALT_AT + slot] = pick(cards, scramble(scramble(seed) + slot))
            cards ^= 1 << game[DEALT_AT + slot]
        slot += 1


@inner
def _next_in_talon(game: Words, state: Words) -> int:
    return int(game[DEALT_AT + SLOTS + count(state[UNKNOWN]) - 1])


@inner
def imagined_card(game: Words, waiting: Words) -> int:
    """The one that is about to be shown."""
    if waiting[WAITING] == LOOKING:
        return _next_in_talon(game, waiting)
    return int(game[DEALT_AT + slot_of(waiting)])


@inner
def show_talon(game: Words, state: Words, cards: int) -> None:
    """Make known the first so many of the talon's unknown cards."""
    for _ in range(min(cards, count(state[UNKNOWN]))):
        put(state, lowest(state[UNKNOWN]), _next_in_talon(game, state))
    if state[WAITING] == LOOKING:
        state[WAITING] = NOT_WAITING
    draw_to(game, state, state[WASTE], cards < 0)
