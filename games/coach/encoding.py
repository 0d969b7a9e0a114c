"""What has been seen, as the words that the kernels read."""

from games.coach.kernels import fields
from games.engine.cards import KING, rank
from games.engine.position import FOUNDATIONS, PILES, WASTE
from games.engine.seen import Seen
from games.solver.kernels.jit import Words, words
from games.solver.kernels.masks import BIT, NO_CARD, UNLIMITED, leads_of, mask_of


def game_of(seen: Seen) -> Words:
    game = words(fields.GAME)
    game[fields.DRAW], game[fields.VEGAS] = seen.rules.draw, seen.rules.is_vegas
    game[fields.UNSEEN] = mask_of(seen.unknown)
    game[fields.KNOWN_AT : fields.DEALT_AT] = NO_CARD
    for pile in PILES:
        for depth, card in enumerate(seen.places[pile]):
            if card is None:
                game[fields.UNSEEN_SLOTS] |= 1 << 8 * pile + depth
            elif depth < seen.down[pile]:
                game[fields.KNOWN_AT + 8 * pile + depth] = BIT[card]
                game[fields.KNOWN_DOWN] |= 1 << BIT[card]
    return game


def state_of(seen: Seen) -> Words:
    state = words(fields.STATE)
    home = mask_of(card for place in FOUNDATIONS for card in seen.places[place] if card is not None)
    loose, state[fields.WAITING] = home, fields.NOT_WAITING
    _add_talon(state, seen)
    for pile, down in zip(PILES, seen.down, strict=True):
        run, base = [card for card in seen.places[pile][down:] if card is not None], NO_CARD
        if seen.places[pile] and not run:
            state[fields.WAITING], down = pile, down + 1
        elif run and (down or rank(run[0]) != KING):
            base = BIT[run.pop(0)]
            state[fields.BASE] |= 1 << base
        loose |= mask_of(run)
        state[fields.PILES] |= (base << 3 | down) << 9 * pile
    state[fields.LOOSE], state[fields.LEADS] = loose, leads_of(home)
    return state


def _add_talon(state: Words, seen: Seen) -> None:
    waste, talon = len(seen.places[WASTE]), seen.talon
    for place, card in enumerate(talon):
        state[fields.TALON + place // 8] |= (
            NO_CARD if card is None else BIT[card]
        ) << place % 8 * 8
        state[fields.UNKNOWN] |= (card is None) << place
    if waste and talon[waste - 1] is None:
        state[fields.WAITING] = fields.LOOKING
    state[fields.LEFT] = mask_of(card for card in talon if card is not None)
    state[fields.LENGTH] = len(talon)
    state[fields.WASTE] = 0 if seen.drawing_is_free and None not in talon else waste
    state[fields.PASSES] = UNLIMITED if seen.passes_left is None else seen.passes_left
