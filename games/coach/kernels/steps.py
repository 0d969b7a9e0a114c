"""The steps from one state to the next: a take, a look at a new stock card, or cashing in."""

from games.coach.kernels.fields import (
    BASE,
    CASHED_IN,
    DRAW,
    FOUND,
    KNOWN_AT,
    LEADS,
    LEADS_REACHED,
    LEFT,
    LOOKING,
    LOOSE,
    PASSES,
    STATE,
    TAKEN,
    UNKNOWN,
    VEGAS,
    WAITING,
    WASTE,
)
from games.coach.kernels.states import copy, pile_of, set_pile, settle, slot_of, turn_up
from games.coach.kernels.talon import draw_to, offer_of, remove, top_of_waste
from games.solver.kernels.jit import Words, inner, lowest
from games.solver.kernels.masks import NO_CARD, UNLIMITED
from games.solver.kernels.takes import find_takes

MOST_STEPS = 64


@inner
def _take(game: Words, state: Words, card: int, later: bool) -> None:
    state[LOOSE] |= 1 << card
    state[TAKEN] = card
    if state[LEFT] >> card & 1:
        remove(game, state, card, later)
        if state[WASTE] and state[UNKNOWN] >> state[WASTE] - 1 & 1:
            state[WAITING] = LOOKING
        return
    state[BASE] ^= 1 << card
    pile = 0
    while pile_of(state, pile)[0] != card:
        pile += 1
    down = pile_of(state, pile)[1]
    set_pile(state, pile, NO_CARD, down)
    if down:
        state[WAITING] = pile
        if game[KNOWN_AT + slot_of(state)] != NO_CARD:
            turn_up(state, game[KNOWN_AT + slot_of(state)])


@inner
def grouped(game: Words, state: Words) -> int:
    """The talon cards that cannot be taken without making others harder to reach."""
    if game[DRAW] > 1:
        return int(state[LEFT])
    return 0 if state[PASSES] == UNLIMITED else int(state[LEFT]) & ~top_of_waste(state)


@inner
def steps(game: Words, state: Words, children: Words) -> int:
    """Fill `children` with the states that can come next. Returns how many."""
    found, offer = game[FOUND:], offer_of(game, state)
    loose, base, offered = state[LOOSE], state[BASE], offer.now | offer.later
    survey = find_takes(found, loose, base, base & 0, offered, grouped(game, state), state[LEADS])
    cards, listed = found[0] | found[1] | found[2] | found[3], 0
    while cards:
        card, untried = lowest(cards), 0
        cards &= cards - 1
        for leads in range(4):
            untried |= (found[leads] >> card & 1) << leads
        while untried and listed < MOST_STEPS - 1:
            child = children[listed * STATE :]
            copy(state, child)
            child[LEADS] = lowest(untried)
            _take(game, child, card, offer.later >> card & 1 != 0)
            settle(child)
            untried &= ~child[LEADS_REACHED]
            listed += 1
    if survey.forced or not (offer.look or game[VEGAS]):
        return listed
    # Looking takes no card off a foundation, so it is never worse than cashing in.
    child = children[listed * STATE :]
    copy(state, child)
    child[WAITING] = LOOKING if offer.look else CASHED_IN
    if offer.look:
        draw_to(game, child, offer.look, offer.look_is_later)
    return listed + 1
