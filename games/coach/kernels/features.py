"""What the network is told of a state. rows.py lists the kinds of fact."""

from games.coach.kernels import rows
from games.coach.kernels.fields import (
    DRAW,
    HOME,
    KNOWN_AT,
    KNOWN_DOWN,
    LENGTH,
    LOOKING,
    LOOSE,
    PASSES,
    UNKNOWN,
    WAITING,
    WASTE,
)
from games.coach.kernels.rows import fact
from games.coach.kernels.states import face_down, pile_of, room_for_kings
from games.coach.kernels.talon_features import of_depths, of_suits, of_threes, of_uses
from games.coach.kernels.view import (
    PAIR,
    PAIRS,
    ROUGH_PAIR,
    ROUGH_PAIRS,
    View,
    below,
    perches_of,
    play_of,
    use_of,
    uses_of,
    view_of,
    when_playable,
    whereabouts,
)
from games.solver.kernels.heights import carriers, either
from games.solver.kernels.jit import Words, count, inner, lowest
from games.solver.kernels.masks import KINGS, LANE, NO_CARD, UNLIMITED


@inner
def _of_twins(view: View, kings_perches: int, facts: Words) -> int:
    end = 0
    for family in range(2):
        perches = kings_perches
        for rank in range(12, -1, -1):
            card = rank + 16 * ((family ^ rank) & 1)
            code = whereabouts(view, card)
            row = (rank * PAIRS + PAIR[code]) * ROUGH_PAIRS + perches
            facts[end] = fact(rows.TWINS + row, card)
            end, perches = end + 1, ROUGH_PAIR[code]
    return end


@inner
def _of_bases(view: View, state: Words, facts: Words, end: int) -> int:
    for pile in range(7):
        card, down = pile_of(state, pile)
        if card != NO_CARD:
            rank, perches = card & 15, perches_of(view, card)
            hidden, bases = below(view.hidden, card, 3), below(view.base, card, 2)
            way = (hidden * 4 + below(view.left, card, 3)) * 3 + bases
            risk = (hidden * 2 + (bases > 0)) * 3 + when_playable(view, card)
            twin = whereabouts(view, card) >> (0 if card & 32 else 3) & 7
            facts[end] = fact(rows.BASE_PLAY + (rank * 7 + down) * 9 + play_of(view, card), card)
            facts[end + 1] = fact(rows.BASE_WAY + rank * 48 + way, card)
            facts[end + 2] = fact(rows.BASE_TWIN + (down * PAIRS + PAIR[perches]) * 8 + twin, card)
            row = (down * ROUGH_PAIRS + ROUGH_PAIR[perches]) * 24 + risk
            facts[end + 3] = fact(rows.BASE_RISK + row, card)
            end += 4
    return end


@inner
def _of_hidden(view: View, phase: int, facts: Words, end: int) -> int:
    rest = view.hidden
    while rest:
        card, rest = lowest(rest), rest & rest - 1
        way = below(view.hidden, card, 3) * 3 + below(view.base, card, 2)
        row = ((phase * 13 + (card & 15)) * 9 + play_of(view, card)) * 12 + way
        facts[end] = fact(rows.HIDDEN + row, card)
        end += 1
    return end


@inner
def _of_known(view: View, game: Words, state: Words, facts: Words, end: int) -> int:
    """Face-down cards that were seen before an undo or a restart, from the top of each pile."""
    uses = uses_of(view)
    for pile in range(7):
        base, down = pile_of(state, pile)
        over, base_when = view.base & 1 << base, 2 if base == NO_CARD else when_playable(view, base)
        for covers in range(down):
            card = game[KNOWN_AT + 8 * pile + down - 1 - covers]
            if card != NO_CARD:
                when = when_playable(view, card)
                blocked = int(over & LANE << (card & 48) & -(1 << card) != 0)
                wanted = min(count(carriers(either(over)) & either(1 << card)) * (1 + blocked), 2)
                row = ((covers * 13 + (card & 15)) * 3 + when) * 3 + base_when
                facts[end] = fact(rows.KNOWN + row, card)
                row = (((covers * 3 + when) * 3 + use_of(uses, card)) * 2 + blocked) * 3 + wanted
                facts[end + 1] = fact(rows.KNOWN_HARM + row, card)
                over, end = over | 1 << card, end + 2
    return end


@inner
def _of_whole(view: View, game: Words, state: Words, facts: Words, end: int) -> int:
    down, covering, waiting = face_down(state), view.base & ~view.bare, 0
    if state[WAITING] == LOOKING:
        waiting = 6 + min(count(state[UNKNOWN] & (1 << state[WASTE]) - 1), 3)
    elif state[WAITING] >= 0:
        waiting = pile_of(state, state[WAITING])[1]
    playable = min(count(view.base & (view.perched | view.ready)), 3)
    choice = (count(view.base & view.soon_taken) * 4 + playable) * 9
    hopeful = count(view.hidden & (view.soon_perched | view.soon_ready))
    prospect = (down * 9 + 8 * hopeful // max(count(view.hidden), 1)) * 4
    facts[end] = 2 * (rows.FACE_DOWN + down * 8 + count(covering))
    facts[end + 1] = 2 * (rows.WAITING_FOR + down * 10 + waiting)
    facts[end + 2] = 2 * (rows.TALON_LENGTH + state[LENGTH] * 3 + state[WASTE] % game[DRAW])
    facts[end + 3] = 2 * (rows.CHOICE + choice + min(count(view.left & view.soon_taken), 8))
    facts[end + 4] = 2 * (rows.PROSPECT + prospect + min(count(covering & view.soon_taken), 3))
    return end + 5


@inner
def _of_limit(view: View, game: Words, state: Words, phase: int, facts: Words, end: int) -> int:
    end, buried = of_depths(view, game, state, facts, end)
    end = of_suits(view, state, buried, phase, facts, end)
    row = ((state[PASSES] * 25 + state[LENGTH] - state[WASTE]) * 2 + (phase > 0)) * 8
    facts[end] = 2 * (rows.PASSES_LEFT + row + face_down(state) // 3)
    facts[end + 1] = 2 * (rows.CARDS_HOME + count(state[HOME]) * 4 + phase)
    return end + 2


@inner
def describe(game: Words, state: Words, facts: Words) -> int:
    """Fill `facts`, and return how many there are."""
    view, phase = view_of(game, state), (count(state[UNKNOWN]) + 7) // 8
    room = min(room_for_kings(state) - count(state[LOOSE] & ~state[HOME] & KINGS), 2)
    bare = min(count(view.bare), 2) + 2 * min(count(view.bare & view.soon_taken), 2)
    end = _of_twins(view, room + 3 * bare, facts)
    end = _of_hidden(view, phase, facts, _of_bases(view, state, facts, end))
    end = of_uses(view, facts, end)
    if game[KNOWN_DOWN] & view.hidden:
        end = _of_known(view, game, state, facts, end)
    if game[DRAW] > 1 and state[PASSES]:
        end = of_threes(view, state, facts, end)
    if state[PASSES] != UNLIMITED:
        end = _of_limit(view, game, state, phase, facts, end)
    return _of_whole(view, game, state, facts, end)
