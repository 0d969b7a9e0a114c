"""Which take to try first. It sways the time that a search takes, and never the verdict."""

from games.solver.kernels.heights import carriers, either
from games.solver.kernels.jit import Words, count, inner, scramble
from games.solver.kernels.layout import BEFORE, GROUPED, STOCK
from games.solver.kernels.masks import KINGS
from games.solver.kernels.takes import this_pass

_TURNS_UP, _PER_FACE_DOWN = 320, 40
_ROOM_FOR_KING, _ROOM_FOR_NOBODY = 200, -100
_GOES_HOME, _PER_RANK, _CLEARS_WAY_HOME = 160, -25, 180
_SEATS_BASE, _PER_LINK = 160, -55
_TWIN_IN_STOCK = 50
_PER_CARD_AHEAD = -3
_WHIM = 180
_PER_CARD_DRAWN, _PER_PASS = 30, 200


@inner
def _of_stock_card(layout: Words, card: int, loose: int, base: int, homeward: int) -> int:
    bit, left = 1 << card, int(layout[STOCK]) & ~loose
    worth = _TWIN_IN_STOCK * (int(layout[STOCK]) >> (card ^ 32) & 1)
    worth += _PER_CARD_AHEAD * count(layout[BEFORE + card] & layout[GROUPED] & left)
    if bit & homeward:
        worth += _GOES_HOME + _PER_RANK * (card & 15)
        # The carry runs up the suit to its first card that is stuck in a pile.
        if (loose | left) + bit & ~(loose | left) & base:
            worth += _CLEARS_WAY_HOME
    wanted = carriers(either(base))
    for link in range(3):
        if wanted & either(bit):
            return worth + _SEATS_BASE + _PER_LINK * link
        wanted = carriers(wanted & either(left))
    return worth


@inner
def appeal(layout: Words, card: int, loose: int, base: int, homeward: int, seed: int) -> int:
    """Seed 0 keeps to the usual order, and any other shakes it in its own way."""
    whim = (scramble(seed << 6 | card) >> 40 & 255) * _WHIM >> 8 if seed else 0
    if not base >> card & 1:
        return whim + _of_stock_card(layout, card, loose, base, homeward)
    if layout[BEFORE + card]:
        return whim + _TURNS_UP + _PER_FACE_DOWN * count(layout[BEFORE + card])
    return whim + (_ROOM_FOR_KING if (base | layout[STOCK] & ~loose) & KINGS else _ROOM_FOR_NOBODY)


@inner
def cost_of_drawing(layout: Words, card: int, left: int, turned: int) -> int:
    """Under a limit, what is lost by going past the cards on the way to this one."""
    place = count(layout[BEFORE + card] & left)
    if this_pass(layout, count(left), turned) >> place & 1:
        return _PER_CARD_DRAWN * (place + 1 - turned)
    return _PER_CARD_DRAWN * (count(left) - turned + place + 1) + _PER_PASS
