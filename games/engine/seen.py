"""What a player has seen of a position. It cannot hold any other card, so nothing can peek."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from games.engine.cards import PACK, Card
from games.engine.moves import DRAW, Effect, Move
from games.engine.position import STOCK, WASTE, Cards, Position
from games.engine.rules import IllegalMove, carry_out, effect_of, play, play_all, reachable
from games.engine.ruleset import Rules

Known = frozenset[Card]


def showing(position: Position) -> Known:
    """The cards that lie face up. All three cards of a draw count."""
    return frozenset(card for place in range(STOCK) for card in position.face_up(place))


def shown_by(effect: Effect, after: Position) -> Cards:
    """The cards that a move brings into view: those drawn, or the one that it uncovers."""
    if effect.source == STOCK:
        return after.waste[-effect.size :]
    return after.face_up(effect.source)[-1:]


class Seen(NamedTuple):
    rules: Rules
    places: tuple[tuple[Card | None, ...], ...]
    """As in a position, with None for each card that has never been shown."""
    down: tuple[int, ...]
    passes_left: int | None = None

    @classmethod
    def of(cls, position: Position, known: Iterable[Card] = ()) -> Self:
        """`known` cards were shown earlier in the game, perhaps before an undo or a restart."""
        return cls._only(position, showing(position).union(known))

    @classmethod
    def _only(cls, position: Position, known: Known) -> Self:
        places = (tuple(c if c in known else None for c in cards) for cards in position.places)
        return cls(position.rules, tuple(places), position.down, position.passes_left)

    @property
    def known(self) -> Known:
        return frozenset(card for cards in self.places for card in cards if card is not None)

    @property
    def talon(self) -> tuple[Card | None, ...]:
        """The waste and then the stock, in the order of drawing."""
        return self.places[WASTE] + self.places[STOCK][::-1]

    @property
    def drawing_is_free(self) -> bool:
        """Whether there is always another pass, which will offer every card that this one does."""
        shifted = self.places[STOCK] and len(self.places[WASTE]) % self.rules.draw
        return self.passes_left is None and not shifted

    @property
    def unknown(self) -> tuple[Card, ...]:
        """The cards never shown, in the order of the pack."""
        return tuple(sorted(frozenset(PACK) - self.known))

    def imagined(self, cards: Iterable[Card] | None = None) -> Position:
        """A position that it could be: the unknown cards fill the gaps in this order."""
        rest = iter(self.unknown if cards is None else cards)
        places = (tuple(next(rest) if c is None else c for c in place) for place in self.places)
        return Position(self.rules, tuple(places), self.down, self.passes_left)

    def until_new(self, moves: Iterable[Move]) -> tuple[Move, ...]:
        """The moves up to and including the first that shows a new card."""
        position, known, line = self.imagined(), self.known, []
        for move in moves:
            effect = effect_of(position, move)
            position = carry_out(position, effect)
            line.append(move)
            if not known.issuperset(shown_by(effect, position)):
                break
        return tuple(line)

    def draws_to_new(self) -> tuple[Move, ...]:
        """The draws that show a new card, if any do."""
        draws = self.until_new([DRAW] * max(reachable(self.imagined()).values(), default=0))
        return draws if self.shows_new(draws) else ()

    def within_reach(self) -> dict[Card, int]:
        """The cards that draws can make playable before a new one shows, with how many it takes."""
        draws, to_new = reachable(self.imagined()), len(self.draws_to_new())
        return {card: count for card, count in draws.items() if not to_new or count < to_new}

    def shows_new(self, line: tuple[Move, ...]) -> bool:
        """Whether the line's last move shows a new card."""
        if not line:
            return False
        before = play_all(self.imagined(), line[:-1])
        effect = effect_of(before, line[-1])
        return not self.known.issuperset(shown_by(effect, carry_out(before, effect)))

    def after(self, line: tuple[Move, ...]) -> Self:
        """What is sure to follow a line. A new card that its last move shows is still None."""
        if self.until_new(line) != line:
            raise IllegalMove("A line ends with the first move that shows a new card.")
        return self._only(play_all(self.imagined(), line), self.known)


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
