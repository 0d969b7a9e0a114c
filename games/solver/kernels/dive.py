"""Depth-first search over takes.

Takes cannot be undone, so no position leads back to itself. One is marked lost only once every
take from it is, or an easier game is, and so the marks hold for any later dive in the same game.
"""

from games.solver.kernels.appeal import appeal
from games.solver.kernels.jit import Words, count, inner, kernel, lowest
from games.solver.kernels.layout import BEFORE, EASIEST, GROUPED, SPARE, STOCK
from games.solver.kernels.masks import EVERY_CARD
from games.solver.kernels.table import key_of, mark, marks
from games.solver.kernels.takes import find_takes, on_offer, place_in_stock, uncovered

WON, LOST, UNDECIDED = range(3)

# The stack has a frame for each position on the way. After the cards to take under each lead:
LOOSE, BASE, TURNED, LEADS, EASE, KEY = range(4, 10)
REACHED = 10  # every lead that is as good as this one
TAKEN = 11  # the card being tried
_SINCE = 12  # how many positions had been opened before this one
_UNASKED = 13  # the easiest game that has not yet been tried from here
_LEFT, _CHOICES = 14, 15  # how many takes remain, and each as appeal, card and leads
FRAME = 48
STACK_SIZE = (52 + EASIEST + 2) * FRAME

# For each ease, how many positions a frame may use up before that game is tried from it.
_PATIENCE = (0, 3000, 1000, 300, 100, 30, 10, 1)


@inner
def _open(layout: Words, frame: Words, seed: int) -> None:
    """List the frame's takes, the most appealing last."""
    loose, base, grouped = frame[LOOSE], frame[BASE], layout[GROUPED + frame[EASE]]
    spare = layout[SPARE + frame[EASE]]
    offered = on_offer(layout, layout[STOCK] & ~loose & ~spare, grouped, frame[TURNED])
    frame[REACHED], homeward = find_takes(frame, loose, base, spare, offered, grouped, frame[LEADS])
    cards = frame[0] | frame[1] | frame[2] | frame[3]
    frame[_LEFT] = count(cards)
    for listed in range(count(cards)):
        card = lowest(cards)
        cards &= cards - 1
        choice = appeal(layout, card, loose, base, homeward, seed) << 10 | card << 4
        for leads in range(4):
            choice |= (frame[leads] >> card & 1) << leads
        at = _CHOICES + listed
        while at > _CHOICES and frame[at - 1] > choice:
            frame[at] = frame[at - 1]
            at -= 1
        frame[at] = choice


@inner
def place(
    layout: Words, frame: Words, loose: int, base: int, turned: int, leads: int, ease: int
) -> None:
    """Write a position into a frame, as the game of this ease sees it."""
    loose &= ~layout[SPARE + ease]
    turned = place_in_stock(layout[GROUPED + ease] & ~loose, turned)
    frame[LOOSE], frame[BASE], frame[TURNED] = loose, base, turned
    frame[LEADS], frame[EASE], frame[KEY] = leads, ease, key_of(loose, turned, ease)


@inner
def _next_take(layout: Words, lost: Words, frame: Words, child: Words) -> bool:
    """Fill in `child` from the frame's next take that is not known to lose."""
    grouped = layout[GROUPED + frame[EASE]]
    while frame[_LEFT]:
        at = _CHOICES + frame[_LEFT] - 1
        card, untried = frame[at] >> 4 & 63, frame[at] & 15
        if untried:
            loose, base, turned = frame[LOOSE] | 1 << card, frame[BASE], frame[TURNED]
            if base >> card & 1:
                king, new_base = uncovered(layout, card)
                loose, base = loose | king, base ^ 1 << card | new_base
            elif grouped >> card & 1:
                turned = count(layout[BEFORE + card] & ~loose)
            place(layout, child, loose, base, turned, 0, frame[EASE])
            untried &= ~marks(lost, child[KEY])
        if untried:
            frame[at] ^= untried & -untried
            frame[TAKEN], child[LEADS] = card, lowest(untried)
            return True
        frame[_LEFT] -= 1
    return False


@inner
def _descend(layout: Words, lost: Words, frame: Words, child: Words, opened: int) -> bool:
    """Fill in `child` with an easier game if one is due, or else a take. False if it is lost."""
    ease = frame[_UNASKED]
    if frame[_LEFT] and ease > frame[EASE] and opened - frame[_SINCE] >= _PATIENCE[ease]:
        frame[_UNASKED] -= 1
        place(layout, child, frame[LOOSE], frame[BASE], frame[TURNED], frame[LEADS], ease)
        return not marks(lost, child[KEY]) >> child[LEADS] & 1
    return _next_take(layout, lost, frame, child)


@kernel
def dive(
    layout: Words, lost: Words, won: Words, stack: Words, budget: int, seed: int, whole: bool
) -> tuple[int, int, int]:
    """Search from the stack's first frame, opening at most `budget` positions.

    Returns the outcome, how many were opened, and where the stack ends. With `whole`, a win
    leaves every take on the stack; without, it may stop at a position marked in `won`.
    """
    top, opened = 0, 0
    place(layout, stack, stack[LOOSE], stack[BASE], stack[TURNED], stack[LEADS], stack[EASE])
    if marks(lost, stack[KEY]) >> stack[LEADS] & 1:
        return LOST, 0, 0
    while True:
        frame, end = stack[top:], top
        ease = frame[EASE]
        if frame[LOOSE] | layout[SPARE + ease] == EVERY_CARD or (
            (ease or not whole) and marks(won, frame[KEY]) >> frame[LEADS] & 1
        ):
            while top and stack[top - FRAME + EASE] == ease:
                top -= FRAME
                mark(won, stack[top + KEY], stack[top + REACHED])
            if not top:
                return WON, opened, end
            # An easier game was won, which proves nothing. The frame that asked carries on.
            top -= FRAME
        elif opened == budget:
            return UNDECIDED, opened, end
        else:
            opened += 1
            _open(layout, frame, seed)
            frame[_SINCE], frame[_UNASKED] = opened, EASIEST
        while not _descend(layout, lost, stack[top:], stack[top + FRAME :], opened):
            mark(lost, stack[top + KEY], stack[top + REACHED])
            if not top:
                return LOST, opened, 0
            top -= FRAME
            if stack[top + EASE] != stack[top + FRAME + EASE]:
                stack[top + _LEFT] = 0
        top += FRAME
