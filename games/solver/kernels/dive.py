"""Depth-first search over takes.

Takes cannot be undone, so no position leads back to itself. One is marked lost only once every
take from it is, or an easier game is, and so the marks hold for any later dive in the same game.
"""

from games.solver.kernels.appeal import appeal, cost_of_drawing
from games.solver.kernels.jit import Words, count, inner, kernel, lowest
from games.solver.kernels.layout import BEFORE, DRAW, EASIEST, GOAL, GROUPED, SPARE, STOCK
from games.solver.kernels.masks import EVERY_CARD, UNLIMITED
from games.solver.kernels.table import key_of, mark, marks
from games.solver.kernels.takes import (
    cards_at,
    find_takes,
    on_offer,
    place_in_stock,
    this_pass,
    uncovered,
)

WON, LOST, UNDECIDED = range(3)

# The stack has a frame for each position on the way. After the cards to take under each lead:
LOOSE, BASE, TURNED, PASSES, LEADS, EASE, KEY = range(4, 11)
REACHED = 11  # every lead that is as good as this one
MOST_HOME = 12  # how many cards can be home with no further take
TAKEN = 13  # the card being tried
_SINCE = 14  # how many positions had been opened before this one
_UNASKED = 15  # the easiest game that has not yet been tried from here
_LEFT, _CHOICES = 16, 17  # how many takes remain, and each as appeal, card and leads
FRAME = 48
STACK_SIZE = (52 + EASIEST + 2) * FRAME

# For each ease, how many positions a frame may use up before that game is tried from it.
_PATIENCE = (0, 3000, 1000, 300, 100, 30, 10, 1)


@inner
def _open(layout: Words, frame: Words, seed: int) -> None:
    """List the frame's takes, the most appealing last."""
    loose, base, grouped = frame[LOOSE], frame[BASE], layout[GROUPED + frame[EASE]]
    spare, turned, passes = layout[SPARE + frame[EASE]], frame[TURNED], frame[PASSES]
    offered = on_offer(layout, layout[STOCK] & ~loose & ~spare, grouped, turned, passes)
    # In Draw 1, taking the top of the waste makes no other card harder to reach.
    top_place = (1 << turned) >> 1
    top = cards_at(layout, grouped & ~loose, top_place) if layout[DRAW] == 1 else 0
    survey = find_takes(frame, loose, base, spare, offered, grouped ^ top, frame[LEADS])
    frame[REACHED], frame[MOST_HOME] = survey.reached, survey.most_home
    cards = frame[0] | frame[1] | frame[2] | frame[3]
    frame[_LEFT] = count(cards)
    for listed in range(count(cards)):
        card = lowest(cards)
        cards &= cards - 1
        worth = appeal(layout, card, loose, base, survey.homeward, seed)
        if passes != UNLIMITED and grouped >> card & 1:
            worth -= cost_of_drawing(layout, card, grouped & ~loose, turned)
        choice = worth << 10 | card << 4
        for leads in range(4):
            choice |= (frame[leads] >> card & 1) << leads
        at = _CHOICES + listed
        while at > _CHOICES and frame[at - 1] > choice:
            frame[at] = frame[at - 1]
            at -= 1
        frame[at] = choice


@inner
def _as_seen_at_ease(layout: Words, frame: Words) -> None:
    """Drop from a frame's position what its game does not tell apart, and give it its key."""
    frame[LOOSE] &= ~layout[SPARE + frame[EASE]]
    grouped = layout[GROUPED + frame[EASE]] & ~frame[LOOSE]
    frame[TURNED] = place_in_stock(grouped, frame[TURNED], frame[PASSES])
    if not grouped:
        frame[PASSES] = UNLIMITED
    frame[KEY] = key_of(frame[LOOSE], frame[TURNED], frame[EASE])


@inner
def _marks(table: Words, frame: Words) -> int:
    return marks(table, frame[KEY], frame[PASSES])


@inner
def _copy_position(frame: Words, child: Words) -> None:
    for field in range(LOOSE, KEY):
        child[field] = frame[field]


@inner
def _next_take(layout: Words, lost: Words, frame: Words, child: Words) -> bool:
    """Fill in `child` from the frame's next take that is not known to lose."""
    grouped = layout[GROUPED + frame[EASE]]
    while frame[_LEFT]:
        at = _CHOICES + frame[_LEFT] - 1
        card, untried = frame[at] >> 4 & 63, frame[at] & 15
        if untried:
            _copy_position(frame, child)
            child[LOOSE] |= 1 << card
            if frame[BASE] >> card & 1:
                king, new_base = uncovered(layout, card)
                child[LOOSE] |= king
                child[BASE] ^= 1 << card | new_base
            elif grouped >> card & 1:
                child[TURNED] = count(layout[BEFORE + card] & ~frame[LOOSE])
                if frame[PASSES] != UNLIMITED:
                    places = this_pass(layout, count(grouped & ~frame[LOOSE]), frame[TURNED])
                    is_in_next_pass = not places >> child[TURNED] & 1
                    child[PASSES] -= is_in_next_pass
            _as_seen_at_ease(layout, child)
            untried &= ~_marks(lost, child)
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
        _copy_position(frame, child)
        child[EASE] = ease
        _as_seen_at_ease(layout, child)
        return not _marks(lost, child) >> child[LEADS] & 1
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
    _as_seen_at_ease(layout, stack)
    if _marks(lost, stack) >> stack[LEADS] & 1:
        return LOST, 0, 0
    while True:
        frame, end = stack[top:], top
        ease, frame[MOST_HOME] = frame[EASE], layout[GOAL]
        if frame[LOOSE] | layout[SPARE + ease] == EVERY_CARD:
            frame[MOST_HOME] = 52
        elif not ((ease or not whole) and _marks(won, frame) >> frame[LEADS] & 1):
            if opened == budget:
                return UNDECIDED, opened, end
            opened += 1
            _open(layout, frame, seed)
            frame[_SINCE], frame[_UNASKED] = opened, EASIEST
        if frame[MOST_HOME] >= layout[GOAL]:
            while top and stack[top - FRAME + EASE] == ease:
                top -= FRAME
                mark(won, stack[top + KEY], stack[top + PASSES], stack[top + REACHED])
            if not top:
                return WON, opened, end
            # An easier game was won, which proves nothing. The frame that asked carries on.
            top -= FRAME
        while not _descend(layout, lost, stack[top:], stack[top + FRAME :], opened):
            mark(lost, stack[top + KEY], stack[top + PASSES], stack[top + REACHED])
            if not top:
                return LOST, opened, 0
            top -= FRAME
            if stack[top + EASE] != stack[top + FRAME + EASE]:
                stack[top + _LEFT] = 0
        top += FRAME
