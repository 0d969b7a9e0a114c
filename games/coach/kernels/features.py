"""What the network is told of a state: a list of small facts, each the number of a row.

No fact names a suit, so what is learnt of one holds for all. Cards that can share a run form a
*family*: odd black with even red, or the reverse. The two families read each row's halves the
opposite way round, which lets the network tell whether two facts concern the same one.
"""

import numpy as np

from games.coach.kernels.states import (
    BASE,
    HOME,
    LOOSE,
    NOT_WAITING,
    READY,
    TURNED,
    WAITING,
    face_down,
    pile_of,
    room_for_kings,
)
from games.solver.kernels.heights import both, carriers, either, riders
from games.solver.kernels.jit import Words, count, inner, lowest
from games.solver.kernels.layout import GROUPED, ORDER, STOCK
from games.solver.kernels.takes import on_offer
from games.solver.masks import HALF, KINGS, LANE, NO_CARD

# Each kind of fact has a block of rows, as long as the product of its parts' ranges.
_SIZES = (
    13 * 21 * 15,
    13 * 7 * 4,
    13 * 48,
    7 * 21 * 6,
    13 * 4 * 12,
    13 * 4 * 36,
    13 * 4 * 36,
    24 * 4 * 6,
    3 * 13 * 13,
    22 * 8,
    25 * 3,
    22 * 7,
    8 * 9,
)
(
    _TWINS,
    _BASE,
    _BASE_WAY_HOME,
    _BASE_SEATS,
    _HIDDEN,
    _STOCK_USE,
    _STOCK_REACH,
    _STOCK_PLACE,
    _STOCK_COVER,
    _HIDDEN_COUNT,
    _STOCK_COUNT,
    _WAITING,
    _CHOICE,
    ROWS,
) = np.cumsum((0, *_SIZES)).tolist()
MOST_FACTS = 192


def _pair_numbers(kinds: tuple[int, ...]) -> Words:
    """For two cards' whereabouts, three bits each, a number that ignores their order."""
    pairs = [sorted((kinds[code & 7], kinds[code >> 3])) for code in range(64)]
    return np.array([high * (high + 1) // 2 + low for low, high in pairs], np.int64)


# A card is home, loose, face down, a base on the table or on cards, or in the stock.
_PAIR = _pair_numbers((0, 1, 2, 3, 4, 5, 0, 0))
_ROUGH_PAIR = _pair_numbers((0, 1, 2, 3, 3, 4, 0, 0))


@inner
def _fact(row: int, card: int) -> int:
    return 2 * row + ((card ^ card >> 4) & 1)


@inner
def _seated(state: Words) -> int:
    """Roughly, the cards that would find a seat, if need be on one fetched from a foundation."""
    home, fits = int(state[HOME]), 0
    for _ in range(3):
        up, riding = (state[LOOSE] | state[BASE]) & ~home, state[LOOSE] & ~home
        free = either(up) & ~carriers(either(riding)) | both(up) & ~carriers(both(riding))
        now = riders(free) | (KINGS & HALF if count(riding & KINGS) < room_for_kings(state) else 0)
        fits |= now
        home ^= home & ~(home >> 1) & (now | now << 32)
    return fits | fits << 32


@inner
def _whereabouts(ones: int, twos: int, fours: int, card: int) -> int:
    """Of this card and its twin."""
    card &= 31
    code = ones >> card & 0x1_0000_0001 | (twos >> card & 0x1_0000_0001) << 1
    code |= (fours >> card & 0x1_0000_0001) << 2
    return (code | code >> 29) & 63


@inner
def _below(card: int) -> int:
    return (1 << card) - (1 << (card & 48))


@inner
def _of_stock(game: Words, state: Words, seated: int, facts: Words, end: int) -> int:
    left, hidden, base = game[STOCK] & ~state[LOOSE], face_down(game, state), state[BASE]
    offer = on_offer(game, left, game[GROUPED], state[TURNED])
    playable = seated | state[READY]
    wanted = carriers(either(base & ~seated))
    linked = carriers(wanted & either(left))
    linked |= carriers(linked & either(left))
    at, place, ahead, rest = ORDER, 0, 0, left
    while rest:
        card = lowest(game[at])
        rest &= ~game[at]
        at += 1
        while rest and not game[at] & rest:
            at += 1
        if not left >> card & 1:
            continue
        rank, play = card & 15, (seated >> card & 1) + 2 * (state[READY] >> card & 1)
        use = 2 if wanted >> (card & 31) & 1 else linked >> (card & 31) & 1
        above = ~(left | state[LOOSE]) & LANE << (card & 48) & -(1 << card)
        way = 2 * min(count(hidden & _below(card)), 2) + (above & -above & base != 0)
        way = 2 * way + (base & _below(card) != 0)
        facts[end] = _fact(_STOCK_USE + ((rank * 4 + play) * 3 + use) * 12 + way, card)
        end += 1
        if game[GROUPED]:
            cover = game[at] if rest else 0
            group, on_top = place % 3 if rest else 2, offer >> card & 1
            reach = ((group * 2 + on_top) * 3 + min(ahead, 2)) * 2 + (cover & playable != 0)
            facts[end] = _fact(_STOCK_REACH + (rank * 4 + play) * 36 + reach, card)
            facts[end + 1] = _fact(_STOCK_PLACE + ((place * 4 + play) * 3 + use) * 2 + on_top, card)
            end += 2
            if group < 2:
                pair = (min(place // 3, 2) * 13 + rank) * 13 + (lowest(cover) & 15)
                facts[end] = _fact(_STOCK_COVER + pair, card)
                end += 1
            ahead += on_top & (play != 0)
        place += 1
    facts[end] = 2 * (_STOCK_COUNT + place * 3 + state[TURNED] % 3)
    choice = min(count(base & playable), 7) * 9 + min(count(offer & playable), 8)
    facts[end + 1] = 2 * (_CHOICE + choice)
    return end + 2


@inner
def describe(game: Words, state: Words, facts: Words) -> int:
    """Fill `facts`, each twice its row plus its family. Returns how many there are."""
    base, left, hidden = state[BASE], game[STOCK] & ~state[LOOSE], face_down(game, state)
    seated, ready, riding = _seated(state), state[READY], state[LOOSE] & ~state[HOME]
    room = room_for_kings(state) - count(riding & KINGS)
    covering = 0
    for pile in range(7):
        card, down = pile_of(state, pile)
        covering |= base & (down > 0) << card
    ones, twos, fours = riding | base ^ covering | left, hidden | base ^ covering, covering | left
    end = 0
    for colour in range(2):
        above = min(room, 2) + 3 * min(count(base ^ covering), 4)
        for rank in range(12, -1, -1):
            card = rank + 16 * ((colour ^ rank) & 1)
            code = _whereabouts(ones, twos, fours, card)
            facts[end] = _fact(_TWINS + (rank * 21 + _PAIR[code]) * 15 + above, card)
            end += 1
            above = _ROUGH_PAIR[code]
    for pile in range(7):
        card, down = pile_of(state, pile)
        if card != NO_CARD:
            rank, play = card & 15, (seated >> card & 1) + 2 * (ready >> card & 1)
            below = _below(card)
            way = min(count(hidden & below), 3) * 4 + min(count(left & below), 3)
            way = way * 3 + min(count(base & below), 2)
            seats = _PAIR[_whereabouts(ones, twos, fours, (card ^ 16) + 1)] if rank < 12 else 0
            twin = _whereabouts(ones, twos, fours, card) >> (0 if card & 32 else 3) & 7
            facts[end] = _fact(_BASE + (rank * 7 + down) * 4 + play, card)
            facts[end + 1] = _fact(_BASE_WAY_HOME + rank * 48 + way, card)
            facts[end + 2] = _fact(_BASE_SEATS + (down * 21 + seats) * 6 + twin, card)
            end += 3
    rest = hidden
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        play, below = (seated >> card & 1) + 2 * (ready >> card & 1), _below(card)
        way = min(count(hidden & below), 3) * 3 + min(count(base & below), 2)
        facts[end] = _fact(_HIDDEN + ((card & 15) * 4 + play) * 12 + way, card)
        end += 1
    down = 0 if state[WAITING] == NOT_WAITING else pile_of(state, state[WAITING])[1]
    facts[end] = 2 * (_HIDDEN_COUNT + count(hidden) * 8 + count(covering))
    facts[end + 1] = 2 * (_WAITING + count(hidden) * 7 + down)
    return _of_stock(game, state, seated, facts, end + 2)
