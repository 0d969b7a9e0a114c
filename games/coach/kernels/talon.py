"""The waste and the stock of a state, in which some cards may not be known."""

from typing import NamedTuple

from games.coach.kernels.fields import DRAW, LEFT, LENGTH, PASSES, TALON, UNKNOWN, WASTE
from games.solver.kernels.jit import Words, inner
from games.solver.kernels.masks import UNLIMITED


class Offer(NamedTuple):
    """What drawing can reach before it shows a new card."""

    now: int
    """The cards that come to the top of the waste in this pass."""
    later: int
    """Those that do in the next."""
    look: int
    """How many cards are in the waste when a new one shows, or zero if none can."""
    look_is_later: bool


@inner
def card_at(state: Words, place: int) -> int:
    return int(state[TALON + (place >> 3)]) >> 8 * (place & 7) & 63


@inner
def top_of_waste(state: Words) -> int:
    """As a set, which is empty unless a known card is there."""
    return int(state[LEFT]) & 1 << card_at(state, state[WASTE] - 1) if state[WASTE] else 0


@inner
def _pass_from(state: Words, waste: int, draw: int) -> tuple[int, int]:
    cards = 0
    while waste < state[LENGTH]:
        drawn = min(draw, state[LENGTH] - waste)
        if state[UNKNOWN] >> waste & (1 << drawn) - 1:
            return cards, waste + drawn
        waste += drawn
        cards |= 1 << card_at(state, waste - 1)
    return cards, 0


@inner
def offer_of(game: Words, state: Words) -> Offer:
    if game[DRAW] == 1 and state[PASSES] == UNLIMITED and not state[UNKNOWN]:
        return Offer(state[LEFT], 0, 0, False)
    now, look = _pass_from(state, state[WASTE], game[DRAW])
    now |= top_of_waste(state)
    if look or not state[PASSES] or not state[WASTE]:
        return Offer(now, 0, look, False)
    later, look = _pass_from(state, state[WASTE] & 0, game[DRAW])
    return Offer(now, later & ~now, look, True)


@inner
def draw_to(game: Words, state: Words, waste: int, later: bool) -> None:
    """Leave so many cards in the waste, or none where a fresh pass is free and offers the same."""
    if state[PASSES] != UNLIMITED:
        state[PASSES] -= later
    elif not state[UNKNOWN] and (waste % game[DRAW] == 0 or waste == state[LENGTH]):
        waste = 0
    state[WASTE] = waste


@inner
def remove(game: Words, state: Words, card: int, later: bool) -> None:
    place = 0
    while card_at(state, place) != card:
        place += 1
    below = (1 << 8 * (place & 7)) - 1
    for at in range(TALON + (place >> 3), TALON + 3):
        carried = state[at + 1] & 63 if at < TALON + 2 else 0
        state[at] = state[at] & below | (state[at] >> 8 | carried << 56) & ~below
        below = 0
    ahead = (1 << place) - 1
    state[UNKNOWN] = state[UNKNOWN] & ahead | state[UNKNOWN] >> 1 & ~ahead
    state[LEFT] ^= 1 << card
    state[LENGTH] -= 1
    draw_to(game, state, place, later)


@inner
def put(state: Words, place: int, card: int) -> None:
    """Make known the card at an unknown place."""
    state[TALON + (place >> 3)] ^= (card ^ 63) << 8 * (place & 7)
    state[UNKNOWN] ^= 1 << place
    state[LEFT] |= 1 << card


@inner
def next_to_show(game: Words, state: Words) -> int:
    """The highest unknown place in the last draw, or -1."""
    for place in range(state[WASTE] - 1, max(state[WASTE] - game[DRAW], 0) - 1, -1):
        if state[UNKNOWN] >> place & 1:
            return place
    return -1
