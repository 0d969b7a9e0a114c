"""What the network is told of a state: a list of small facts, each the number of a row.

No fact names a suit, so what is learnt of one holds for all. Cards that can share a run form a
*family*: odd black with even red, or the reverse. The two families read each row's halves the
opposite way round, which lets the network tell whether two facts concern the same one.
"""

import math
from typing import NamedTuple

import numpy as np

from games.coach.kernels.states import (
    BASE,
    HOME,
    LOOSE,
    READY,
    TURNED,
    face_down,
    offered,
    pile_of,
    room_for_kings,
)
from games.solver.kernels.heights import both, carriers, either, riders
from games.solver.kernels.jit import Words, count, inner, lowest
from games.solver.kernels.layout import BEFORE, GROUPED, ORDER, STOCK
from games.solver.kernels.masks import HALF, KINGS, LANE, NO_CARD

MOST_FACTS = 200
ROWS = 0


def _block(*ranges: int) -> int:
    """The first row of one kind of fact, whose parts have these ranges."""
    global ROWS
    ROWS += math.prod(ranges)
    return ROWS - math.prod(ranges)


# A card's *play* is whether it has a perch and whether it could go home. Its *use* is whether it
# would perch a base, at once or through other stock cards. Its *way* counts what holds up the
# lower cards of its suit, and its *perches* are the whereabouts of the twins that it can lie on.
_TWINS = _block(13, 21, 15)  # rank, whereabouts, perches
_BASE = _block(13, 7, 4)  # rank, cards beneath, play
_BASE_WAY = _block(13, 48)  # rank, way
_BASE_TWIN = _block(7, 21, 6)  # cards beneath, perches, the twin's whereabouts
_BASE_RISK = _block(7, 21, 16)  # cards beneath, perches, way
_HIDDEN = _block(13, 4, 12)  # rank, play, way
_STOCK_USE = _block(13, 4, 3, 12)  # rank, play, use, way
# In Draw 3 a card's *reach* is its place in its three, and whether it is on offer now.
_STOCK_REACH = _block(13, 4, 6, 3, 2)  # rank, play, reach, plays ahead of it, cover playable
_STOCK_PLACE = _block(24, 4, 3, 2)  # place, play, use, on offer
_STOCK_RISK = _block(6, 3, 15, 6)  # reach, place, perches, way
_STOCK_COVER = _block(3, 2, 2, 4, 4, 12)  # use, play, reach, place, rank, how stuck its covers are
_HIDDEN_COUNT = _block(22, 8)  # face-down cards, and piles that have any
_WAITING = _block(22, 7)  # face-down cards, and those in the waiting pile
_STOCK_COUNT = _block(25, 3)  # cards, and how this pass is shifted
_CHOICE = _block(8, 9)  # playable bases, and playable cards on offer


class _View(NamedTuple):
    """Sets of cards. The last three are the bits of each card's whereabouts."""

    base: int
    left: int
    hidden: int
    perched: int
    ready: int
    ones: int
    twos: int
    fours: int


def _pair_numbers(kinds: tuple[int, ...]) -> Words:
    """For two cards' whereabouts, three bits each, a number that ignores their order."""
    pairs = [sorted((kinds[code & 7], kinds[code >> 3])) for code in range(64)]
    return np.array([high * (high + 1) // 2 + low for low, high in pairs], np.int64)


_TWO_TWINS = 1 << 32 | 1
# A card is home, loose, face down, a base on the table or on cards, or in the stock.
_PAIR = _pair_numbers((0, 1, 2, 3, 4, 5, 0, 0))
_ROUGH_PAIR = _pair_numbers((0, 1, 2, 3, 3, 4, 0, 0))


@inner
def _fact(row: int, card: int) -> int:
    return 2 * row + ((card ^ card >> 4) & 1)


@inner
def _perched(state: Words) -> int:
    """Roughly, the cards that would find a perch, if need be on one fetched from a foundation."""
    home, fits = int(state[HOME]), 0
    for _ in range(3):
        up, riding = (state[LOOSE] | state[BASE]) & ~home, state[LOOSE] & ~home
        free = either(up) & ~carriers(either(riding)) | both(up) & ~carriers(both(riding))
        now = riders(free) | (KINGS & HALF if count(riding & KINGS) < room_for_kings(state) else 0)
        fits |= now
        home ^= home & ~(home >> 1) & (now | now << 32)
    return fits | fits << 32


@inner
def _whereabouts(view: _View, card: int) -> int:
    """Of this card and its twin."""
    card &= 31
    code = view.ones >> card & _TWO_TWINS | (view.twos >> card & _TWO_TWINS) << 1
    code |= (view.fours >> card & _TWO_TWINS) << 2
    return (code | code >> 29) & 63


@inner
def _perches(view: _View, card: int) -> int:
    return _whereabouts(view, (card ^ 16) + 1)


@inner
def _play(view: _View, card: int) -> int:
    return (view.perched >> card & 1) + 2 * (view.ready >> card & 1)


@inner
def _below(cards: int, card: int, most: int) -> int:
    """How many of the cards are lower in this one's suit."""
    return min(count(cards & (1 << card) - (1 << (card & 48))), most)


@inner
def _uses(view: _View) -> int:
    """Twins that would perch a base in the low half, and that would perch those in the high."""
    wanted = carriers(either(view.base & ~view.perched))
    linked = carriers(wanted & either(view.left))
    return wanted | ((linked | carriers(linked & either(view.left))) & ~wanted) << 32


@inner
def _use(uses: int, card: int) -> int:
    return 2 * (uses >> (card & 31) & 1) + (uses >> (card | 32) & 1)


@inner
def _of_twins(view: _View, kings_perches: int, facts: Words) -> int:
    end = 0
    for family in range(2):
        perches = kings_perches
        for rank in range(12, -1, -1):
            card = rank + 16 * ((family ^ rank) & 1)
            code = _whereabouts(view, card)
            facts[end] = _fact(_TWINS + (rank * 21 + _PAIR[code]) * 15 + perches, card)
            end, perches = end + 1, _ROUGH_PAIR[code]
    return end


@inner
def _of_piles(view: _View, state: Words, facts: Words, end: int) -> int:
    for pile in range(7):
        card, down = pile_of(state, pile)
        if card != NO_CARD:
            rank, play, perches = card & 15, _play(view, card), _PAIR[_perches(view, card)]
            hidden, bases = _below(view.hidden, card, 3), _below(view.base, card, 2)
            way = (hidden * 4 + _below(view.left, card, 3)) * 3 + bases
            risk = hidden * 4 + 2 * (bases > 0) + (play > 0)
            twin = _whereabouts(view, card) >> (0 if card & 32 else 3) & 7
            facts[end] = _fact(_BASE + (rank * 7 + down) * 4 + play, card)
            facts[end + 1] = _fact(_BASE_WAY + rank * 48 + way, card)
            facts[end + 2] = _fact(_BASE_TWIN + (down * 21 + perches) * 6 + twin, card)
            facts[end + 3] = _fact(_BASE_RISK + (down * 21 + perches) * 16 + risk, card)
            end += 4
    rest = view.hidden
    while rest:
        card, rest = lowest(rest), rest & rest - 1
        way = _below(view.hidden, card, 3) * 3 + _below(view.base, card, 2)
        facts[end] = _fact(_HIDDEN + ((card & 15) * 4 + _play(view, card)) * 12 + way, card)
        end += 1
    return end


@inner
def _of_stock(view: _View, facts: Words, end: int) -> int:
    rest, uses = view.left, _uses(view)
    while rest:
        card, rest = lowest(rest), rest & rest - 1
        above = (view.hidden | view.base) & LANE << (card & 48) & -(1 << card)
        way = 4 * _below(view.hidden, card, 2) + 2 * (above & -above & view.base != 0)
        kind = ((card & 15) * 4 + _play(view, card)) * 3 + _use(uses, card)
        facts[end] = _fact(_STOCK_USE + kind * 12 + way + _below(view.base, card, 1), card)
        end += 1
    return end


@inner
def _of_threes(view: _View, game: Words, offer: int, facts: Words, end: int) -> int:
    """From the back of the stock, so that the two cards over each one come before it."""
    uses, plays = _uses(view), offer & (view.perched | view.ready)
    perch_left, perch_hidden = riders(either(view.left)), riders(either(view.hidden)) | KINGS
    place, cover, top_cover = count(view.left), 0, 0
    for at in range(ORDER + 23, ORDER - 1, -1):
        if not game[at] & view.left:
            continue
        card, last, place = lowest(game[at]), place == count(view.left), place - 1
        rank, play, use = card & 15, _play(view, card), _use(uses, card)
        third, on_offer, can = 2 if last else place % 3, offer >> card & 1, int(play > 0)
        reach, way = third * 2 + on_offer, _below(view.hidden | view.base, card, 2)
        ahead = min(count(game[BEFORE + card] & plays), 2)
        row = (((rank * 4 + play) * 6 + reach) * 3 + ahead) * 2 + (cover == 0)
        facts[end] = _fact(_STOCK_REACH + row, card)
        facts[end + 1] = _fact(_STOCK_PLACE + ((place * 4 + play) * 3 + use) * 2 + on_offer, card)
        row = (reach * 3 + min(place >> 2, 2)) * 15 + _ROUGH_PAIR[_perches(view, card)]
        facts[end + 2] = _fact(_STOCK_RISK + row * 6 + way * 2 + can, card)
        row = (((use * 2 + can) * 2 + (third & 1)) * 4 + min(place // 3, 3)) * 4 + (rank + 2 >> 2)
        covers = cover * 3 + (2 if third else min(top_cover, 2))
        facts[end + 3] = _fact(_STOCK_COVER + row * 12 + covers, card)
        end += 3 + (third < 2)
        far = (way > 0) & ~perch_left >> (card & 31) & 1
        top_cover, cover = cover, (1 - can) * (1 + far * (2 - (perch_hidden >> (card & 31) & 1)))
    return end


@inner
def describe(game: Words, state: Words, facts: Words) -> int:
    """Fill `facts`, each twice its row plus its family. Returns how many there are."""
    base, left, hidden = state[BASE], game[STOCK] & ~state[LOOSE], face_down(game, state)
    riding, covering, waiting = state[LOOSE] & ~state[HOME], 0, 0
    for pile in range(7):
        card, down = pile_of(state, pile)
        covering |= base & (down > 0) << card
        waiting += down * (card == NO_CARD)
    bare, perched, offer = base ^ covering, _perched(state), left
    bits = riding | bare | left, hidden | bare, covering | left
    view = _View(base, left, hidden, perched, state[READY], bits[0], bits[1], bits[2])
    room = min(room_for_kings(state) - count(riding & KINGS), 2)
    end = _of_twins(view, room + 3 * min(count(bare), 4), facts)
    end = _of_stock(view, facts, _of_piles(view, state, facts, end))
    if game[GROUPED]:
        offer = offered(game, state)
        end = _of_threes(view, game, offer, facts, end)
    playable = perched | view.ready
    choice = min(count(base & playable), 7) * 9 + min(count(offer & playable), 8)
    facts[end] = 2 * (_HIDDEN_COUNT + count(hidden) * 8 + count(covering))
    facts[end + 1] = 2 * (_WAITING + count(hidden) * 7 + waiting)
    facts[end + 2] = 2 * (_STOCK_COUNT + count(left) * 3 + state[TURNED] % 3)
    facts[end + 3] = 2 * (_CHOICE + choice)
    return end + 4
