"""The irreversible moves: taking a base off its pile, or a card out of the stock."""

from games.solver.kernels.heights import (
    IMPOSSIBLE,
    both,
    by_lead,
    carriers,
    either,
    from_ace,
    highest,
    riders,
    safe,
)
from games.solver.kernels.jit import Words, count, inner, lowest
from games.solver.kernels.layout import ORDER, UNDER
from games.solver.kernels.masks import ACES, HALF, KINGS, LANE, NO_CARD

_EVERY_THIRD = 0b100100100100100100100100


@inner
def on_offer(layout: Words, left: int, grouped: int, turned: int) -> int:
    """The stock cards that drawing can bring to the top of the waste."""
    offered, grouped = left & ~grouped, left & grouped
    this_pass = (_EVERY_THIRD << 1 | 1) << turned >> 1
    places = this_pass | _EVERY_THIRD | (1 << count(grouped)) >> 1
    at = ORDER
    while grouped:
        card = grouped & layout[at]
        offered |= card & -(places & 1)
        places >>= card != 0
        grouped ^= card
        at += 1
    return offered


@inner
def place_in_stock(grouped: int, turned: int) -> int:
    """The cards in the waste, or zero where those on offer are the same as in a fresh pass."""
    return turned if turned % 3 and turned < count(grouped) else 0


@inner
def uncovered(layout: Words, card: int) -> tuple[int, int]:
    """What taking this base turns up: a loose king at the foot of the pile, or a new base."""
    under = int(layout[UNDER + card])
    if under == NO_CARD:
        return 0, 0
    if 1 << under & KINGS and layout[UNDER + under] == NO_CARD:
        return 1 << under, 0
    return 0, 1 << under


@inner
def _going_home(home: int, loose: int, base: int, spare: int, offered: int) -> int:
    # A trailing suit may not pass its leader: from level suits, the other lead has that move.
    ready = (home + ACES) & (HALF | home << 32)
    cards, bases = ready & offered, ready & base
    while bases:
        card = bases & -bases
        bases ^= card
        after = highest(home | card, loose | card, base ^ card, spare, 7 - count(base), 0)
        if after != IMPOSSIBLE:
            cards |= after & card
    return cards


@inner
def _going_down(home: int, loose: int, base: int, spare: int, cards: int) -> int:
    """Those of the cards that have a perch on the piles, or can be given one."""
    up, riding = (loose | base) & ~home, loose & ~home
    free = either(up) & ~carriers(either(riding)) | both(up) & ~carriers(both(riding))
    room = 7 - count(base)
    # A spare card may be about to take a perch that looks free.
    fits = 0 if spare else riders(free)
    could_fit = riders(either(home | spare) | free) & ~fits | (KINGS & HALF if room else 0)
    doubtful = cards & (could_fit | could_fit << 32)
    cards &= fits | fits << 32
    while doubtful:
        card = doubtful & -doubtful
        doubtful ^= card
        if highest(home, loose | card, base & ~card, spare, room, 0) != IMPOSSIBLE:
            cards |= card
    return cards


@inner
def _can_level(home: int, loose: int, base: int, spare: int, lane: int) -> bool:
    """Whether the two suits of a colour can stand level, from where either may lead."""
    if not (home ^ home >> 32) & lane:
        return True
    return highest(home, loose, base, spare, 7 - count(base), lane) != IMPOSSIBLE


@inner
def find_takes(
    found: Words, loose: int, base: int, spare: int, offered: int, grouped: int, first: int
) -> tuple[int, int]:
    """Put in `found` the cards that can be taken under each of the four leads.

    Returns the leads that reversible moves reach from the `first`, and the cards that can go
    straight home. A safe card is the only take, unless taking it would regroup the stock.
    """
    found[0] = found[1] = found[2] = found[3] = 0
    reached, done, homeward = 1 << first, 0, 0
    while reached != done:
        leads = lowest(reached ^ done)
        done |= 1 << leads
        its_loose, its_base = by_lead(loose, leads), by_lead(base, leads)
        its_spare, its_offer = by_lead(spare, leads), by_lead(offered, leads)
        ceiling = from_ace(its_loose | its_spare)
        home = highest(ceiling, its_loose, its_base, its_spare, 7 - count(base), 0)
        up = _going_home(home, its_loose, its_base, its_spare, its_offer)
        homeward |= by_lead(up, leads)
        sure = by_lead(up & safe(home), leads) & ~grouped
        if sure:
            found[0] = found[1] = found[2] = found[3] = 0
            found[leads] = sure & -sure
            break
        down = _going_down(home, its_loose, its_base, its_spare, (its_base | its_offer) & ~up)
        found[leads] = by_lead(up | down, leads)
        for colour in range(2):
            flipped, lane = 1 << (leads ^ 1 << colour), LANE << 16 * colour
            if flipped & ~reached and _can_level(home, its_loose, its_base, its_spare, lane):
                reached |= flipped
    return reached, homeward
