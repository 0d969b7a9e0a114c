"""How high the foundations can stand without any irreversible move.

A face-up card is a *base* if it lies on a face-down card or, unless it is a king, on the table.
Any other card that has left the stock is *loose*: it may go home and come back at will.
A run may hop between twins, so cards can be laid out whenever no pair of twins has more loose
cards to carry than it has cards face up.

`leads` says which suit of each colour is at least as high as the other: spades if bit 0 is set,
hearts if bit 1 is. Once that is fixed, each rule reads "if this card is home, so is that lower
one". Such rules have one highest solution, and every other solution reaches it by sending home
its lowest missing card again and again. So one set of heights stands for them all.
"""

from games.solver.kernels.jit import count, inner
from games.solver.kernels.masks import ACES, HALF, KINGS

IMPOSSIBLE = -1
_HALF_ACES = ACES & HALF
_HALF_KINGS = KINGS & HALF


@inner
def by_lead(cards: int, leads: int) -> int:
    """Swap lanes so that the leading suits are in the low half. Doing it twice undoes it."""
    swapped = (cards ^ cards >> 32) & ((leads & 1) * 0xFFFF | (leads & 2) * 0x7FFF8000)
    return cards ^ swapped ^ swapped << 32


@inner
def other_colour(half: int) -> int:
    return (half << 16 | half >> 16) & HALF


@inner
def carriers(half: int) -> int:
    """The twins that these cards can lie on."""
    return other_colour(half) << 1 & HALF


@inner
def riders(half: int) -> int:
    """The twins that can lie on these cards."""
    return other_colour(half) >> 1 & HALF


@inner
def either(cards: int) -> int:
    return (cards | cards >> 32) & HALF


@inner
def both(cards: int) -> int:
    return cards & cards >> 32


@inner
def from_ace(cards: int) -> int:
    """Each suit's unbroken run from its ace."""
    return cards & ~(cards + ACES)


@inner
def highest(home: int, loose: int, base: int, spare: int, room: int, tied: int) -> int:
    """The most cards within `home` that can be home together, or IMPOSSIBLE.

    Every set is arranged by lead. `spare` cards, which only the easier game has, come onto the
    piles when needed. There is `room` for so many kings. Colours in `tied` must end level.
    """
    there = loose | base | spare
    one_there, two_there = either(there), both(there)
    one_base, two_bases = either(base), both(base)
    one_up, two_up = 0, 0
    while True:
        lead = home & HALF & (home >> 32 | ~tied)
        home = from_ace(lead | (lead & home >> 32) << 32)
        one_up |= either(loose & ~home)
        two_up |= both(loose & ~home)
        one_needed, two_needed = carriers(one_up), carriers(two_up)
        if one_needed & ~one_there | two_needed & ~two_there:
            return IMPOSSIBLE
        lead = one_there & ~one_needed | two_there & ~two_needed
        allowed = lead | (two_there & ~one_needed) << 32
        # What the bases cannot carry takes loose carriers, which need carriers in turn.
        one_more = one_needed & ~one_base | two_needed & ~two_bases
        two_more = two_needed & ~one_base
        if not (home & ~allowed | one_more & ~one_up | two_more & ~two_up):
            break
        home &= allowed
        one_up |= one_more
        two_up |= two_more
    kings = count(one_up & _HALF_KINGS | (two_up & _HALF_KINGS) << 32)
    return home if kings <= room else IMPOSSIBLE


@inner
def safe(home: int) -> int:
    """Cards that lose nothing by going home.

    Whatever could lie on such a card can go home instead, so can whatever could lie on that,
    and the cards below those are home already.
    """
    ready = both(home) << 1 | _HALF_ACES
    half = (other_colour(ready & HALF) << 1 | _HALF_ACES) & (ready << 2 | 3 * _HALF_ACES) & HALF
    return half | half << 32
