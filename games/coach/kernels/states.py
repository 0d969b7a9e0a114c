"""Positions as the coach sees them. fields.py says what they hold.

A move that uncovers or draws an unknown card leaves the state *waiting* until that card is shown.
"""

from games.coach.kernels.fields import (
    BASE,
    DRAW,
    HOME,
    KNOWN_DOWN,
    LEADS,
    LEADS_REACHED,
    LEFT,
    LENGTH,
    LOOKING,
    LOOSE,
    NOT_WAITING,
    PASSES,
    PILES,
    READY,
    STATE,
    TALON,
    UNKNOWN,
    VEGAS,
    WAITING,
    WASTE,
)
from games.coach.kernels.talon import draw_to, next_to_show, put
from games.solver.kernels.heights import IMPOSSIBLE, by_lead, from_ace, highest
from games.solver.kernels.jit import Words, count, inner, lowest, scramble
from games.solver.kernels.masks import ACES, EVERY_CARD, KINGS, LANE, NO_CARD, UNLIMITED


@inner
def pile_of(state: Words, pile: int) -> tuple[int, int]:
    entry = int(state[PILES]) >> 9 * pile
    return entry >> 3 & 63, entry & 7


@inner
def set_pile(state: Words, pile: int, base: int, down: int) -> None:
    state[PILES] = state[PILES] & ~(511 << 9 * pile) | (base << 3 | down) << 9 * pile


@inner
def copy(source: Words, target: Words) -> None:
    for field in range(STATE):
        target[field] = source[field]


@inner
def hidden(state: Words) -> int:
    """The face-down cards of the piles, and the talon's unknown ones."""
    return int(EVERY_CARD & ~(state[LOOSE] | state[BASE] | state[LEFT]))


@inner
def could_show(game: Words, state: Words) -> int:
    return hidden(state) & ~int(game[KNOWN_DOWN])


@inner
def face_down(state: Words) -> int:
    """How many cards lie face down in the piles."""
    return count(hidden(state)) - count(state[UNKNOWN])


@inner
def is_won(game: Words, state: Words) -> bool:
    """With every card face up, only the talon can still block a game, and a short one cannot."""
    harmless = 1 if state[PASSES] != UNLIMITED else 24 if game[DRAW] == 1 else 2
    return not face_down(state) and bool(state[LENGTH] <= harmless)


@inner
def banked(game: Words, state: Words) -> float:
    """What a state is worth to a player who leaves: in Vegas, the share of the cards home."""
    return count(state[HOME]) / 52 if game[VEGAS] else 0.0


@inner
def room_for_kings(state: Words) -> int:
    return 7 - count(state[BASE]) - int(0 <= state[WAITING] < LOOKING)


@inner
def key_of(state: Words) -> int:
    key = scramble(scramble(state[LOOSE]) + state[PILES])
    for at in range(TALON, TALON + 3):
        key = scramble(key + state[at])
    small = ((state[WAITING] * 32 + state[WASTE]) * 4 + state[PASSES]) * 4 + state[LEADS]
    return scramble(key + small) | 1


@inner
def settle(state: Words) -> None:
    """Work out the foundations, under every lead that can be reached."""
    room, reached, done, most = room_for_kings(state), 1 << int(state[LEADS]), 0, -1
    state[READY] = 0
    while reached != done:
        leads = lowest(reached ^ done)
        done |= 1 << leads
        loose, base = by_lead(state[LOOSE], leads), by_lead(state[BASE], leads)
        home = highest(from_ace(loose), loose, base, 0, room, 0)
        state[READY] |= by_lead(home + ACES, leads) & EVERY_CARD
        if 4 * count(home) - leads > most:
            most, state[HOME] = 4 * count(home) - leads, by_lead(home, leads)
        for colour in range(2):
            flipped, lane = 1 << (leads ^ 1 << colour), LANE << 16 * colour
            if flipped & ~reached and (
                not (home ^ home >> 32) & lane
                or highest(home, loose, base, 0, room, lane) != IMPOSSIBLE
            ):
                reached |= flipped
    state[LEADS], state[LEADS_REACHED] = lowest(reached), reached


@inner
def turn_up(state: Words, card: int) -> None:
    pile = state[WAITING]
    down = pile_of(state, pile)[1] - 1
    if not down and 1 << card & KINGS:
        state[LOOSE] |= 1 << card
        card = NO_CARD
    else:
        state[BASE] |= 1 << card
    set_pile(state, pile, card, down)
    state[WAITING] = NOT_WAITING


@inner
def show(game: Words, waiting: Words, card: int, shown: Words) -> None:
    """The cards of one draw are shown one at a time, from the top."""
    copy(waiting, shown)
    if shown[WAITING] != LOOKING:
        turn_up(shown, card)
        settle(shown)
        return
    put(shown, next_to_show(game, shown), card)
    if next_to_show(game, shown) < 0:
        shown[WAITING] = NOT_WAITING
        draw_to(game, shown, shown[WASTE], card < 0)


@inner
def slot_of(waiting: Words) -> int:
    """The slot of the pile card that is about to be shown."""
    return 8 * int(waiting[WAITING]) + pile_of(waiting, waiting[WAITING])[1] - 1
