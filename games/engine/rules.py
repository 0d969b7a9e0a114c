"""Which moves are legal, and what they do."""

from collections.abc import Iterable, Iterator

from games.engine.cards import ACE, KING, Card, is_red, rank
from games.engine.moves import DRAW, HOME, Effect, Move
from games.engine.position import FOUNDATIONS, PILES, STOCK, WASTE, Cards, Place, Position
from games.wording import Refusal

RULES_VERSION = 2


class IllegalMove(Exception):
    """It holds a `Refusal`, which never depends on a face-down card."""


def fits_pile(card: Card, pile: Cards) -> bool:
    if not pile:
        return rank(card) == KING
    return rank(pile[-1]) == rank(card) + 1 and is_red(pile[-1]) != is_red(card)


def fits_foundation(card: Card, foundation: Cards) -> bool:
    return foundation[-1] + 4 == card if foundation else rank(card) == ACE


def foundation_for(position: Position, card: Card) -> Place | None:
    for place in FOUNDATIONS:
        if fits_foundation(card, position.places[place]):
            return place
    return None


def movable(position: Position) -> Iterator[tuple[Card, Place]]:
    """Every card that can be picked up, with its place."""
    for place in (WASTE, *PILES, *FOUNDATIONS):
        cards = position.face_up(place)
        for card in cards if place in PILES else cards[-1:]:
            yield card, place


def legal_moves(position: Position) -> list[Move]:
    if position.won:
        return []
    moves = [DRAW] if position.can_draw else []
    for card, source in movable(position):
        on_top = position.places[source][-1] == card
        if on_top and source not in FOUNDATIONS and foundation_for(position, card) is not None:
            moves.append(Move(card, HOME))
        moves += (Move(card, to) for to in PILES if fits_pile(card, position.places[to]))
    return moves


def effect_of(position: Position, move: Move) -> Effect:
    """Check a move against the rules, and say what it would do."""
    if position.won:
        raise IllegalMove(Refusal.WON())
    if move == DRAW:
        if position.stock:
            return Effect(STOCK, WASTE, min(position.draw, len(position.stock)))
        if position.can_draw:
            return Effect(WASTE, STOCK, len(position.waste))
        raise IllegalMove(Refusal.NO_PASS() if position.waste else Refusal.NO_STOCK())

    card, target = move
    source = next((place for free, place in movable(position) if free == card), None)
    if source is None:
        raise IllegalMove(Refusal.NOT_FREE(name=card))
    depth = position.places[source].index(card)
    size = len(position.places[source]) - depth
    if target in PILES:
        _check_pile(card, position.places[target], target)
    else:
        target = _checked_foundation(position, move, source, size)
    return Effect(source, target, size, source in PILES and 0 < depth == position.down[source])


def _check_pile(card: Card, pile: Cards, place: Place) -> None:
    if not fits_pile(card, pile):
        if pile:
            raise IllegalMove(Refusal.NOT_ON_PILE(name=card, pile=place + 1))
        raise IllegalMove(Refusal.ONLY_KING())


def _checked_foundation(position: Position, move: Move, source: Place, size: int) -> Place:
    if source in FOUNDATIONS:
        raise IllegalMove(Refusal.BETWEEN_FOUNDATIONS())
    if size > 1:
        raise IllegalMove(Refusal.ONE_AT_A_TIME())
    target = foundation_for(position, move.card) if move.to == HOME else move.to
    if target is None:
        raise IllegalMove(Refusal.NO_FOUNDATION(name=move.card))
    if not fits_foundation(move.card, position.places[target]):
        raise IllegalMove(Refusal.NOT_ON_FOUNDATION(name=move.card))
    return target


def carry_out(position: Position, effect: Effect) -> Position:
    after = _shift(position, effect.source, effect.target, effect.size, -effect.turned)
    return _with_passes(after, -1) if effect.target == STOCK else after


def take_back(position: Position, effect: Effect) -> Position:
    """The position before the move that had this effect."""
    before = _shift(position, effect.target, effect.source, effect.size, +effect.turned)
    return _with_passes(before, +1) if effect.target == STOCK else before


def _with_passes(position: Position, more: int) -> Position:
    left = position.passes_left
    return position if left is None else position._replace(passes_left=left + more)


def _shift(position: Position, source: Place, target: Place, size: int, hide: int) -> Position:
    places = list(position.places)
    cards = places[source][-size:]
    places[source] = places[source][:-size]
    places[target] += cards[::-1] if STOCK in (source, target) else cards
    down = position.down
    if hide:
        pile = target if hide > 0 else source
        down = (*down[:pile], down[pile] + hide, *down[pile + 1 :])
    return Position(position.rules, tuple(places), down, position.passes_left)


def play(position: Position, move: Move) -> Position:
    return carry_out(position, effect_of(position, move))


def play_all(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = play(position, move)
    return position


def reachable(position: Position) -> dict[Card, int]:
    """Each card that draws alone can make playable, with the fewest draws that it takes."""
    cards = position.waste + position.stock[::-1]
    turned = len(position.waste)
    found: dict[Card, int] = {}
    visited: set[int] = set()
    while turned not in visited:
        if turned:
            found[cards[turned - 1]] = len(visited)
        visited.add(turned)
        if turned == len(cards) and position.passes_left == 0:
            break
        turned = 0 if turned == len(cards) else min(turned + position.draw, len(cards))
    return found


def effects_along(position: Position, moves: Iterable[Move]) -> Iterator[Effect]:
    """What each of the moves does, in turn."""
    for move in moves:
        yield (effect := effect_of(position, move))
        position = carry_out(position, effect)
