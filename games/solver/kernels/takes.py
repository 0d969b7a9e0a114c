"""The irreversible moves: taking a base off its pile, or a card out of the stock."""

from typing import NamedTuple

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
from games.solver.kernels.layout import ORDER, TOPS, UNDER
from games.solver.kernels.masks import ACES, HALF, KINGS, LANE, NO_CARD, UNLIMITED


@inner
def this_pass(layout: Words, size: int, turned: int) -> int:
    """A bit for each place in the stock that comes to the top without turning the waste over."""
    return (int(layout[TOPS]) << 1 | 1) << turned >> 1 | (1 << size) >> 1


@inner
def cards_at(layout: Words, cards: int, places: int) -> int:
    """Those of the stock cards that are at these places among them."""
    found, at = 0, ORDER
    while cards and places:
        card = cards & layout[at]
        found |= card & -(places & 1)
        places >>= card != 0
        cards ^= card
        at += 1
    return found


@inner
def on_offer(layout: Words, left: int, grouped: int, turned: int, passes: int) -> int:
    """The stock cards that drawing can bring to the top of the waste."""
    places = this_pass(layout, count(left & grouped), turned) | (layout[TOPS] if passes else 0)
    return left & ~grouped | cards_at(layout, left & grouped, places)


@inner
def place_in_stock(grouped: int, turned: int, passes: int) -> int:
    """The cards in the waste, or zero where a fresh pass is free and offers the same cards."""
    if passes != UNLIMITED:
        return min(turned, count(grouped))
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


class Survey(NamedTuple):
    reached: int
    """The leads that reversible moves reach."""
    homeward: int
    """The cards that can go straight home."""
    most_home: int
    """How many cards can be home with no take."""
    forced: bool
    """Whether a safe card is the only take listed."""


@inner
def find_takes(
    found: Words, loose: int, base: int, spare: int, offered: int, grouped: int, first: int
) -> Survey:
    """Put in `found` the cards that can be taken under each lead that the `first` reaches.

    A safe card is the only take, unless it is `grouped`: taking it would move other stock cards.
    """
    found[0] = found[1] = found[2] = found[3] = 0
    reached, done, homeward, most_home, sure = 1 << first, 0, 0, 0, 0
    while reached != done:
        leads = lowest(reached ^ done)
        done |= 1 << leads
        its_loose, its_base = by_lead(loose, leads), by_lead(base, leads)
        its_spare, its_offer = by_lead(spare, leads), by_lead(offered, leads)
        ceiling = from_ace(its_loose | its_spare)
        home = highest(ceiling, its_loose, its_base, its_spare, 7 - count(base), 0)
        most_home = max(most_home, count(home))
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
    return Survey(reached, homeward, most_home, sure != 0)
