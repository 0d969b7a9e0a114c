"""Playing out a deal that has no face-down card left in its piles."""

from collections.abc import Iterator
from functools import lru_cache

from games.engine.cards import SUITS, suit
from games.engine.moves import DRAW, HOME, Line, Move
from games.engine.position import FOUNDATIONS, PILES, Position
from games.engine.rules import fits_pile, foundation_for, play_all, reachable

# The search runs while a move is saved, so it must stay short.
MOST_POSITIONS = 300


def can_finish(position: Position) -> bool:
    return not position.won and finishing_line(position) is not None


@lru_cache(maxsize=256)
def finishing_line(position: Position) -> Line | None:
    return None if any(position.down) else _search(position, set())


def _search(position: Position, tried: set[Position]) -> Line | None:
    if position.won:
        return ()
    if position in tried or len(tried) >= MOST_POSITIONS:
        return None
    tried.add(position)
    for step in _steps(position):
        rest = _search(play_all(position, step), tried)
        if rest is not None:
            return step + rest
    return None


def _steps(position: Position) -> Iterator[Line]:
    """Ways forward, lowest card home first. In unlimited Draw 1 the first always wins."""
    talon = reachable(position)
    free = {pile[-1]: 0 for pile in position.piles if pile} | talon
    for card in sorted(free):
        if foundation_for(position, card) is not None:
            yield (DRAW,) * free[card] + (Move(card, HOME),)
    for card, draws in talon.items():
        pile = next((to for to in PILES if fits_pile(card, position.places[to])), None)
        if pile is not None:
            yield (DRAW,) * draws + (Move(card, pile),)


def finished(position: Position) -> Position:
    """Every card home. Suits with no foundation yet take the empty ones, in suit order."""
    started = [suit(cards[0]) if cards else None for cards in position.foundations]
    waiting = (each for each in range(len(SUITS)) if each not in started)
    places: list[tuple[int, ...]] = [() for _ in position.places]
    for place, each in zip(FOUNDATIONS, started, strict=True):
        places[place] = tuple(range(next(waiting) if each is None else each, 52, 4))
    return position._replace(places=tuple(places))
