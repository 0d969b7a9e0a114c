"""A plain player, who follows the usual tips with a little whim."""

from games.solver.kernels.heights import safe
from games.solver.kernels.jit import Words, count, inner, kernel, lowest, scramble
from games.solver.kernels.layout import DRAW, ORDER, STOCK, UNDER
from games.solver.kernels.masks import ACES, KINGS, UNLIMITED
from games.solver.kernels.runs import HOMEWARD, NOWHERE, foot_of, lifted, pile_for, top_of

# The view is all that a choice can depend on: the seven runs, and then these.
DOWN = 7  # how many cards lie face down in each pile
AT_HOME, ON_WASTE, PASSES = 14, 15, 16
VIEW = 17

DREW = -1
_WASTE = 7
_WHOLE_RUN, _TOP_HOME, _PART_RUN = range(3)

# How keen the player is on each kind of move. Whim adds up to _WHIM, and a draw is worth zero.
_WHIM = 64
_SAFE_HOME, _TURN_UP, _EMPTY_PILE = 400, 200, 100
_PER_FACE_DOWN = 16
_FROM_WASTE, _EARLY_HOME, _FREE_CARD = -12, -40, -48


@inner
def _option(view: Words, place: int, way: int) -> tuple[int, int, int]:
    """One way to play from a place: how keen the player is, the card if any, and its target."""
    run = view[ON_WASTE] if place == _WASTE else view[place]
    down = 0 if place == _WASTE else view[DOWN + place]
    ready = view[AT_HOME] + ACES
    turn_up = _TURN_UP + _PER_FACE_DOWN * down
    if way == _TOP_HOME:
        card = top_of(run) & ready
        keen = turn_up if down and card == run else _FROM_WASTE if place == _WASTE else _EARLY_HOME
        return _SAFE_HOME if card & safe(view[AT_HOME]) else keen, card, HOMEWARD
    if way == _PART_RUN:
        covered = top_of(run & ready)
        card, keen = foot_of(lifted(run, covered) ^ covered) if covered else 0, _FREE_CARD
    elif place == _WASTE:
        card, keen = run, _FROM_WASTE
    elif down:
        card, keen = foot_of(run), turn_up
    else:
        kings = view[ON_WASTE] & KINGS
        for pile in range(7):
            kings |= view[pile] & KINGS if view[DOWN + pile] else 0
        card, keen = foot_of(run) & ~KINGS if kings else 0, _EMPTY_PILE
    return keen, card, pile_for(view, card, 0) if card else NOWHERE


@inner
def _choose(view: Words, luck: int, restless: bool, hasty: bool) -> tuple[int, int, int]:
    """The place, card and target of the next move, with no card for a draw."""
    best, choice = -_WHIM if restless or hasty else 0, (0, 0, 0)
    for option in range(3 * (_WASTE + 1)):
        keen, card, target = _option(view, option // 3, option % 3)
        if card and target != NOWHERE and not (hasty and option % 3 == _PART_RUN):
            keen += scramble(luck + option) >> 40 & _WHIM - 1
            if keen > best:
                best, choice = keen, (option // 3, card, target)
    return choice


@inner
def _shift(layout: Words, view: Words, place: int, card: int, target: int) -> int:
    """Make the move, and say how many cards it turned up."""
    moved = card if place == _WASTE else lifted(view[place], card)
    view[AT_HOME if target == HOMEWARD else target] |= moved
    if place == _WASTE:
        return 0
    view[place] ^= moved
    if view[place] or not view[DOWN + place]:
        return 0
    view[place] = 1 << layout[UNDER + lowest(card)]
    view[DOWN + place] -= 1
    return 1


@inner
def _next_on_waste(layout: Words, left: int, turned: int, step: int) -> int:
    """Where in the stock, from 1, the next card is in this direction. Zero is an empty waste."""
    turned += step
    while 0 < turned <= 24 and not layout[ORDER + turned - 1] & left:
        turned += step
    return turned % 25


@inner
def _after_draw(layout: Words, left: int, turned: int) -> int:
    turned = _next_on_waste(layout, left, turned, 1)
    for _ in range(layout[DRAW] - 1 if turned else 0):
        turned = _next_on_waste(layout, left, turned, 1) or turned
    return turned


@kernel
def play_out(layout: Words, dealt: Words, view: Words, seed: int, log: Words) -> tuple[bool, int]:
    """Play from the `dealt` view until the piles hide nothing, which wins, or the player gives up.

    Returns which, and the number of moves. The log has each as 8 * card + target, or as DREW.
    In Draw 3, or under a limit, the stock must be used up too, since it can still block.
    With a seed below zero the player is hasty: it makes every move it sees, and splits no run.
    """
    hidden = 0
    for field in range(VIEW):
        view[field] = dealt[field]
        hidden += dealt[field] if DOWN <= field < AT_HOME else 0
    left, turned, idle, moves = int(layout[STOCK]), 0, 0, 0
    draw = layout[DRAW]
    can_block = draw > 1 or view[PASSES] != UNLIMITED
    while (hidden or (left and can_block)) and moves < len(log):
        # After one idle pass, or in the last, any move will do. After two the player gives up.
        a_pass = (count(left) + draw - 1) // draw + 1
        if idle > 2 * a_pass:
            break
        view[ON_WASTE] = layout[ORDER + turned - 1] if turned else 0
        luck = scramble(seed * len(log) + moves + 1)
        restless = idle >= a_pass or not left or not view[PASSES]
        place, card, target = _choose(view, luck, restless, seed < 0)
        if card:
            hidden -= _shift(layout, view, place, card, target)
            if place == _WASTE:
                left ^= card
                turned = _next_on_waste(layout, left, turned, -1)
            log[moves], idle = 8 * lowest(card) + target, 0
        elif left:
            turned = _after_draw(layout, left, turned)
            if not turned and view[PASSES] != UNLIMITED:
                if not view[PASSES]:
                    break
                view[PASSES] -= 1
            log[moves], idle = DREW, idle + 1
        else:
            break
        moves += 1
    return not hidden and not (left and can_block), moves
