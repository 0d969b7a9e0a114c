"""Positions as the coach sees them, and the takes that lead from one to the next.

A *state* is the solver's outline, with a count in place of each pile's face-down cards. Taking a
base off an unknown card leaves the state *waiting* until that card is shown.
"""

from games.solver.kernels import layout
from games.solver.kernels.heights import IMPOSSIBLE, by_lead, from_ace, highest
from games.solver.kernels.jit import Words, count, inner, lowest, scramble
from games.solver.kernels.layout import BEFORE, GROUPED, ORDER, STOCK
from games.solver.kernels.masks import ACES, EVERY_CARD, KINGS, LANE, NO_CARD
from games.solver.kernels.takes import find_takes, on_offer, place_in_stock

# A *game* is the solver's layout of the stock, and then for each pile and depth:
KNOWN_AT = layout.DRAW + 1  # the face-down card if it has been seen, or NO_CARD
DEALT_AT = KNOWN_AT + 56  # the one that is imagined there, which only a turn-up may read
# And once:
KNOWN_DOWN = DEALT_AT + 56  # every card of KNOWN_AT
UNSEEN = KNOWN_DOWN + 1  # the cards that have never been shown
UNSEEN_PLACES = UNSEEN + 1  # a bit for each place in the stock that holds one
UNSEEN_SLOTS = UNSEEN_PLACES + 1  # and for each pile and depth that does
FOUND = UNSEEN_SLOTS + 1  # four words for find_takes to write in
GAME = FOUND + 4

LOOSE, BASE, TURNED, LEADS = range(4)
PILES = 4  # nine bits each: the base or NO_CARD, and how many cards lie face down
WAITING = 5  # the pile whose card is about to be shown, or NOT_WAITING
HOME, READY = 6, 7  # the most cards that can be home, and those that could then follow
TAKEN = 8  # the card whose take led here
WASTE = 9  # the cards in the waste, which TURNED counts only where it matters to a known stock
LEADS_REACHED = 10  # a bit for each lead that reversible moves reach
STATE = 11
NOT_WAITING = -1
MOST_TAKES = 64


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
def face_down(game: Words, state: Words) -> int:
    return int(EVERY_CARD & ~(state[LOOSE] | state[BASE] | game[STOCK]))


@inner
def is_won(game: Words, state: Words) -> bool:
    """With every card face up, only a Draw 3 stock of three or more can still block a game."""
    return not face_down(game, state) and count(game[GROUPED] & ~state[LOOSE]) < 3


@inner
def room_for_kings(state: Words) -> int:
    return 7 - count(state[BASE]) - int(state[WAITING] != NOT_WAITING)


@inner
def key_of(state: Words) -> int:
    key = scramble(scramble(state[LOOSE]) + state[PILES])
    return scramble(key + 4 * state[TURNED] + state[LEADS]) | 1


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
def _turn_up(state: Words, card: int) -> None:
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
def show(waiting: Words, card: int, shown: Words) -> None:
    copy(waiting, shown)
    _turn_up(shown, card)
    settle(shown)


@inner
def slot_of(waiting: Words) -> int:
    """Where the card about to be shown is in KNOWN_AT and DEALT_AT."""
    return 8 * int(waiting[WAITING]) + pile_of(waiting, waiting[WAITING])[1] - 1


@inner
def _take(game: Words, state: Words, card: int) -> None:
    state[LOOSE] |= 1 << card
    state[TAKEN] = card
    if state[BASE] >> card & 1:
        state[BASE] ^= 1 << card
        pile = 0
        while pile_of(state, pile)[0] != card:
            pile += 1
        down = pile_of(state, pile)[1]
        set_pile(state, pile, NO_CARD, down)
        if down:
            state[WAITING] = pile
            if game[KNOWN_AT + slot_of(state)] != NO_CARD:
                _turn_up(state, game[KNOWN_AT + slot_of(state)])
    else:
        state[WASTE] = count(game[BEFORE + card] & ~state[LOOSE])
        state[TURNED] = place_in_stock(game[GROUPED] & ~state[LOOSE], state[WASTE])


@inner
def offered(game: Words, state: Words) -> int:
    return on_offer(game, game[STOCK] & ~state[LOOSE], game[GROUPED], state[TURNED])


@inner
def takes(game: Words, state: Words, stock: int, children: Words) -> int:
    """Fill `children` with the takes of a base or of these stock cards. Returns how many."""
    found = game[FOUND:]
    find_takes(found, state[LOOSE], state[BASE], stock & 0, stock, game[GROUPED], state[LEADS])
    cards, listed = found[0] | found[1] | found[2] | found[3], 0
    while cards:
        card, untried = lowest(cards), 0
        cards &= cards - 1
        for leads in range(4):
            untried |= (found[leads] >> card & 1) << leads
        while untried and listed < MOST_TAKES:
            child = children[listed * STATE :]
            copy(state, child)
            child[LEADS] = lowest(untried)
            _take(game, child, card)
            settle(child)
            untried &= ~child[LEADS_REACHED]
            listed += 1
    return listed


@inner
def _pick(cards: int, luck: int) -> int:
    for _ in range((luck >> 33 & 0x3FFF_FFFF) * count(cards) >> 30):
        cards &= cards - 1
    return lowest(cards)


@inner
def imagine(game: Words, seed: int) -> None:
    """Deal the unseen cards at random to the places that they could be in."""
    cards = int(game[UNSEEN])
    game[STOCK] = 0
    for place in range(24):
        if game[UNSEEN_PLACES] >> place & 1:
            game[ORDER + place] = 1 << _pick(cards, scramble(scramble(seed) + place))
            cards ^= game[ORDER + place]
        if game[ORDER + place]:
            game[BEFORE + lowest(game[ORDER + place])] = game[STOCK]
            game[STOCK] |= game[ORDER + place]
    game[GROUPED] = game[STOCK] if game[layout.DRAW] == 3 else 0
    for slot in range(56):
        if game[UNSEEN_SLOTS] >> slot & 1:
            game[DEALT_AT + slot] = _pick(cards, scramble(scramble(seed) + 24 + slot))
            cards ^= 1 << game[DEALT_AT + slot]
