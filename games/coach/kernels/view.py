"""A rough view of what can be played now, and what soon, from which the facts are made.

A card can be played *soon* if other known cards would make room for it. That ignores that two
cards may want one perch, so it is quick to work out, and errs towards hope.
"""

from typing import NamedTuple

import numpy as np

from games.coach.kernels.fields import BASE, DRAW, HOME, LEFT, LENGTH, LOOSE, PASSES, READY
from games.coach.kernels.states import hidden, pile_of, room_for_kings
from games.coach.kernels.talon import card_at, offer_of
from games.solver.kernels.heights import both, carriers, either, from_ace, riders
from games.solver.kernels.jit import Words, count, inner
from games.solver.kernels.masks import ACES, EVERY_CARD, HALF, KINGS


class View(NamedTuple):
    """Sets of cards."""

    base: int
    bare: int
    """The bases with no card beneath."""
    left: int
    hidden: int
    perched: int
    ready: int
    offered: int
    soon_perched: int
    soon_ready: int
    soon_offered: int
    soon_taken: int
    ones: int
    twos: int
    fours: int
    """These three are the bits of each card's *whereabouts*: home, loose, hidden, a bare base,
    another base, or in the talon and soon taken, soon offered, or neither."""


def _pair_numbers(kinds: tuple[int, ...]) -> Words:
    """For two cards' whereabouts, three bits each, a number that ignores their order."""
    pairs = [sorted((kinds[code & 7], kinds[code >> 3])) for code in range(64)]
    return np.array([high * (high + 1) // 2 + low for low, high in pairs], np.int64)


PAIR, PAIRS = _pair_numbers((0, 1, 2, 3, 4, 5, 6, 7)), 36
ROUGH_PAIR, ROUGH_PAIRS = _pair_numbers((0, 1, 2, 3, 3, 4, 5, 5)), 21
_TWO_TWINS = 1 << 32 | 1


@inner
def _perched(state: Words) -> int:
    """The cards that would find a perch, if need be on one fetched from a foundation."""
    home, fits = int(state[HOME]), 0
    for _ in range(3):
        up, riding = (state[LOOSE] | state[BASE]) & ~home, state[LOOSE] & ~home
        free = either(up) & ~carriers(either(riding)) | both(up) & ~carriers(both(riding))
        now = riders(free) | (KINGS & HALF if count(riding & KINGS) < room_for_kings(state) else 0)
        fits |= now
        home ^= home & ~(home >> 1) & (now | now << 32)
    return fits | fits << 32


@inner
def _offered_after(state: Words, taken: int, regroups: bool) -> int:
    """The talon cards that taking some of these would uncover, or shift to the top of a three."""
    cards, under, shifts, wanted = 0, 0, 0 if regroups else -25, 0
    for place in range(state[LENGTH]):
        card = 1 << card_at(state, place)
        is_taken, wanted = int(card & taken != 0), 0 if wanted == 2 else wanted + 1
        cards |= under & -is_taken | card & -int(wanted <= shifts)
        under, shifts = card, shifts + is_taken
    return cards & int(state[LEFT])


@inner
def view_of(game: Words, state: Words) -> View:
    loose, base, left, bare = state[LOOSE], state[BASE], state[LEFT], 0
    for pile in range(7):
        card, down = pile_of(state, pile)
        bare |= base & (down == 0) << card
    offer, regroups = offer_of(game, state), game[DRAW] > 1 and state[PASSES] > 0
    perched, offered = _perched(state), offer.now | offer.later
    soon_perched, soon_ready, soon_offered, taken = perched, state[READY], offered, 0
    while True:
        new = (soon_offered | base) & (soon_perched | soon_ready) & ~taken
        if not new:
            break
        taken |= new
        half = riders(either(taken & left & soon_perched)) | (KINGS & HALF if taken & bare else 0)
        soon_perched |= half | half << 32
        soon_ready |= (from_ace(loose | taken) << 1 | ACES) & EVERY_CARD
        if new & left and soon_offered != left:
            soon_offered |= _offered_after(state, taken, regroups)
    return View(
        base=base,
        bare=bare,
        left=left,
        hidden=hidden(state),
        perched=perched,
        ready=state[READY],
        offered=offered,
        soon_perched=soon_perched,
        soon_ready=soon_ready,
        soon_offered=soon_offered,
        soon_taken=taken,
        ones=loose & ~state[HOME] | bare | left & (taken | ~soon_offered),
        twos=hidden(state) | bare | left & ~taken,
        fours=base & ~bare | left,
    )


@inner
def whereabouts(view: View, card: int) -> int:
    """Of this card and its twin."""
    card &= 31
    code = view.ones >> card & _TWO_TWINS | (view.twos >> card & _TWO_TWINS) << 1
    code |= (view.fours >> card & _TWO_TWINS) << 2
    return (code | code >> 29) & 63


@inner
def perches_of(view: View, card: int) -> int:
    """The whereabouts of the twins that it can lie on."""
    return whereabouts(view, (card ^ 16) + 1)


@inner
def play_of(view: View, card: int) -> int:
    """From 0 to 8: when it has a perch, and when it could go home. Each is never, soon or now."""
    perch = (view.perched >> card & 1) + (view.soon_perched >> card & 1)
    return perch + 3 * ((view.ready >> card & 1) + (view.soon_ready >> card & 1))


@inner
def when_playable(view: View, card: int) -> int:
    """From 0 to 2: never, soon or now."""
    now, soon = view.perched | view.ready, view.soon_perched | view.soon_ready
    return (now >> card & 1) + (soon >> card & 1)


@inner
def below(cards: int, card: int, most: int) -> int:
    """How many of the cards are lower in this one's suit."""
    return min(count(cards & (1 << card) - (1 << (card & 48))), most)


@inner
def uses_of(view: View) -> int:
    """Twins that would perch a base in the low half, and that would perch those in the high."""
    wanted = carriers(either(view.base & ~view.perched))
    linked = carriers(wanted & either(view.left))
    return wanted | ((linked | carriers(linked & either(view.left))) & ~wanted) << 32


@inner
def use_of(uses: int, card: int) -> int:
    return 2 * (uses >> (card & 31) & 1) + (uses >> (card | 32) & 1)
