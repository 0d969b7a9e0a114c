"""Whether any sequence of moves can still make progress.

Twins are two cards of one rank and colour. A run can cross from one twin to the other at will,
so which it lies on matters only when the covered twin could go to its foundation. The search
makes that crossing only then, and otherwise treats the two positions as one.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from games.engine.cards import Card
from games.engine.moves import DRAW, HOME, Line, Move
from games.engine.position import PILES, WASTE, Cards, Position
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
    talon = frozenset(reachable(position))
    return not position.won and _leads_nowhere(_without_talon(position), talon)


def way_forward(position: Position, talon: Mapping[Card, int]) -> Line:
    """Moves that turn a card, play a waste card or leave more cards home. Empty if there are none.

    They use only these cards of the waste and the stock, each given with the draws that reach it.
    """
    for after, line in _within_reach(_without_talon(position)):
        if after.down != position.down or after.cards_home > position.cards_home:
            return line
        if move := _talon_move(after, talon):
            return (*line, *[DRAW] * talon[move.card], move)
    return ()


def _without_talon(position: Position) -> Position:
    """Drawing does not change this part, so one search serves a whole pass through the stock."""
    return position._replace(places=(*position.places[:WASTE], (), ()))


@lru_cache(maxsize=2048)
def _leads_nowhere(table: Position, talon: frozenset[Card]) -> bool:
    home = {card for cards in table.foundations for card in cards}
    for count, (after, _) in enumerate(_within_reach(table)):
        raised = any(cards[-1] not in home for cards in after.foundations if cards)
        if raised or after.down != table.down or _talon_move(after, talon):
            return False
        if count >= MOST_POSITIONS:
            return False
    return True


def _within_reach(table: Position) -> Iterator[tuple[Position, Line]]:
    """Each position that moves on the piles lead to, nearest first, with those moves."""
    queue: list[tuple[Position, Line]] = [(table, ())]
    seen = {_shape(table)}
    yield table, ()
    for position, line in queue:
        for after, moves in _next_positions(position):
            if (shape := _shape(after)) not in seen:
                seen.add(shape)
                queue.append((after, line + moves))
                yield queue[-1]


def _talon_move(position: Position, talon: Iterable[Card]) -> Move | None:
    for card in sorted(talon):
        if foundation_for(position, card) is not None:
            return Move(card, HOME)
        for pile in PILES:
            if fits_pile(card, position.places[pile]):
                return Move(card, pile)
    return None


def _next_positions(position: Position) -> Iterator[tuple[Position, Line]]:
    for move in legal_moves(position):
        effect = effect_of(position, move)
        after = carry_out(position, effect)
        between_piles = effect.source in PILES and effect.target in PILES
        if not between_piles or effect.size == len(position.face_up(effect.source)):
            yield after, (move,)
        elif foundation_for(after, twin := after.places[effect.source][-1]) is not None:
            yield play(after, Move(twin, HOME)), (move, Move(twin, HOME))


def _shape(position: Position) -> tuple[Cards, Cards]:
    """The top of each foundation and the lowest face-up card of each pile settle the rest."""
    tops = tuple(sorted(cards[-1] for cards in position.foundations if cards))
    bases = tuple(sorted(card for pile in PILES for card in position.face_up(pile)[:1]))
    return tops, bases
