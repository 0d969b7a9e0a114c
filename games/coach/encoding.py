"""What has been seen, as the words that the kernels read."""

from games.coach.kernels import states
from games.engine.cards import KING, rank
from games.engine.position import FOUNDATIONS, PILES, STOCK, WASTE
from games.engine.seen import Seen
from games.solver.kernels import layout
from games.solver.kernels.jit import Words, words
from games.solver.kernels.masks import BIT, NO_CARD, leads_of, mask_of


def game_of(seen: Seen) -> Words:
    game = words(states.GAME)
    game[layout.DRAW], game[states.UNSEEN] = seen.draw, mask_of(seen.unknown)
    for place, card in enumerate(seen.places[WASTE] + seen.places[STOCK][::-1]):
        if card is None:
            game[states.UNSEEN_PLACES] |= 1 << place
        else:
            game[layout.ORDER + place] = 1 << BIT[card]
    game[states.KNOWN_AT : states.DEALT_AT] = NO_CARD
    for pile in PILES:
        for depth, card in enumerate(seen.places[pile]):
            if card is None:
                game[states.UNSEEN_SLOTS] |= 1 << 8 * pile + depth
            elif depth < seen.down[pile]:
                game[states.KNOWN_AT + 8 * pile + depth] = BIT[card]
                game[states.KNOWN_DOWN] |= 1 << BIT[card]
    return game


def state_of(seen: Seen) -> Words:
    state = words(states.STATE)
    home = mask_of(card for place in FOUNDATIONS for card in seen.places[place] if card is not None)
    loose, state[states.WAITING] = home, states.NOT_WAITING
    for pile, down in zip(PILES, seen.down, strict=True):
        run, base = [card for card in seen.places[pile][down:] if card is not None], NO_CARD
        if seen.places[pile] and not run:
            state[states.WAITING], down = pile, down + 1
        elif run and (down or rank(run[0]) != KING):
            base = BIT[run.pop(0)]
            state[states.BASE] |= 1 << base
        loose |= mask_of(run)
        state[states.PILES] |= (base << 3 | down) << 9 * pile
    waste = len(seen.places[WASTE])
    state[states.LOOSE], state[states.LEADS], state[states.WASTE] = loose, leads_of(home), waste
    state[states.TURNED] = waste if seen.places[STOCK] and waste % seen.draw else 0
    return state
