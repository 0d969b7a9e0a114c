"""What a player has seen of a position. It cannot hold any other card, so nothing can peek."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from games.engine.cards import PACK, Card
from games.engine.moves import Move
from games.engine.position import STOCK, Position
from games.engine.rules import IllegalMove, play

Known = frozenset[Card]


def showing(position: Position) -> Known:
    """The cards that lie face up. All three cards of a draw count."""
    return frozenset(card for place in range(STOCK) for card in position.face_up(place))


class Seen(NamedTuple):
    draw: int
    places: tuple[tuple[Card | None, ...], ...]
    """As in a position, with None for each card that has never been shown."""
    down: tuple[int, ...]

    @classmethod
    def of(cls, position: Position, known: Iterable[Card] = ()) -> Self:
        """`known` cards were shown earlier in the game, perhaps before an undo or a restart."""
        return cls._only(position, showing(position).union(known))

    @classmethod
    def _only(cls, position: Position, known: Known) -> Self:
        places = (tuple(c if c in known else None for c in cards) for cards in position.places)
        return cls(position.draw, tuple(places), position.down)

    @property
    def known(self) -> Known:
        return frozenset(card for cards in self.places for card in cards if card is not None)

    @property
    def unknown(self) -> tuple[Card, ...]:
        """The cards never shown, in the order of the pack."""
        return tuple(sorted(frozenset(PACK) - self.known))

    def imagined(self, cards: Iterable[Card] | None = None) -> Position:
        """A position that it could be: the unknown cards fill the gaps in this order."""
        rest = iter(self.unknown if cards is None else cards)
        places = (tuple(next(rest) if c is None else c for c in place) for place in self.places)
        return Position(self.draw, tuple(places), self.down)

    def until_new(self, moves: Iterable[Move]) -> tuple[Move, ...]:
        """The moves up to and including the first that shows a new card."""
        position, known, line = self.imagined(), self.known, []
        for move in moves:
            position = play(position, move)
            line.append(move)
            if not showing(position) <= known:
                break
        return tuple(line)

    def after(self, line: tuple[Move, ...]) -> Self:
        """What is sure to follow a line. A new card that its last move shows is still None."""
        position, known = self.imagined(), self.known
        for move in line:
            if not showing(position) <= known:
                raise IllegalMove("A line ends with the first move that shows a new card.")
            position = play(position, move)
        return self._only(position, known)


def follow(
    start: Position, moves: Iterable[Move], known: Iterable[Card] = ()
) -> Iterator[tuple[Position, Known]]:
    """The start and the position after each move, each with every card shown by then."""
    position, shown = start, showing(start).union(known)
    yield position, shown
    for move in moves:
        position = play(position, move)
        shown |= showing(position)
        yield position, shown


def seen_after(start: Position, moves: Iterable[Move], known: Iterable[Card] = ()) -> Seen:
    *_, last = follow(start, moves, known)
    return Seen.of(*last)
