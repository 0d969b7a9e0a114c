"""Whether any sequence of moves can still make progress.

Twins are two cards of one rank and colour. A run can cross from one twin to the other at will,
so which it lies on matters only when the covered twin could go to its foundation. The search
makes that crossing only then, and otherwise treats the two positions as one.
"""

from collections.abc import Iterator
from functools import lru_cache

from games.engine.cards import Card
from games.engine.moves import HOME, Move
from games.engine.position import PILES, Cards, Position
from games.engine.rules import (
    carry_out,
    effect_of,
    fits_pile,
    foundation_for,
    legal_moves,
    play,
    reachable,
)

# Past this the answer is "not stuck": the notice may come late, but never wrongly.
MOST_POSITIONS = 500


def is_dead_end(position: Position) -> bool:
    """True when nothing can turn a card, play a waste card or raise a foundation."""
    if position.won:
        return False
    # Drawing changes neither part, so one search serves a whole pass through the stock.
    table = position._replace(places=(*position.places[:11], (), ()))
    return _is_dead_end(table, frozenset(reachable(position)))


@lru_cache(maxsize=2048)
def _is_dead_end(table: Position, talon: frozenset[Card]) -> bool:
    home = {card for cards in table.foundations for card in cards}
    queue, seen = [table], {_shape(table)}
    for position in queue:
        if len(queue) > MOST_POSITIONS or any(_has_place(position, card) for card in talon):
            return False
        for after in _next_positions(position):
            raised = any(cards[-1] not in home for cards in after.foundations if cards)
            if raised or after.down != table.down:
                return False
            if (shape := _shape(after)) not in seen:
                seen.add(shape)
                queue.append(after)
    return True


def _has_place(position: Position, card: Card) -> bool:
    if foundation_for(position, card) is not None:
        return True
    return any(fits_pile(card, pile) for pile in position.piles)


def _next_positions(position: Position) -> Iterator[Position]:
    for move in legal_moves(position):
        effect = effect_of(position, move)
        after = carry_out(position, effect)
        between_piles = effect.source in PILES and effect.target in PILES
        if not between_piles or effect.size == len(position.face_up(effect.source)):
            yield after
        elif foundation_for(after, twin := after.places[effect.source][-1]) is not None:
            yield play(after, Move(twin, HOME))


def _shape(position: Position) -> tuple[Cards, Cards]:
    """The top of each foundation and the lowest face-up card of each pile settle the rest."""
    tops = tuple(sorted(cards[-1] for cards in position.foundations if cards))
    bases = tuple(sorted(card for pile in PILES for card in position.face_up(pile)[:1]))
    return tops, bases
