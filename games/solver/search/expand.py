"""Turning the search's takes into real moves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.moves import DRAW, HOME, Line, Move
from games.engine.position import PILES, Position
from games.engine.rules import fits_pile, play, reachable
from games.solver.kernels.heights import both, by_lead, carriers, either, safe
from games.solver.kernels.masks import ACES, BIT, CARD, EVERY_CARD, KINGS, leads_of
from games.solver.search.outline import Outline


class Take(NamedTuple):
    card: Card
    leads: int
    """The leads that must hold once the card is taken."""


def expand(start: Position, takes: Iterable[Take], cards_home: int) -> Line:
    """The takes, and then the moves that leave so many cards home."""
    table = MoveRecorder(start)
    for take in takes:
        table.send_safe_cards_home()
        for card, homeward in _way_to(Outline.of(table.position), take):
            table.move(card, homeward)
    table.send_home(cards_home)
    return tuple(table.line)


class MoveRecorder:
    """A position that notes the moves made on it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.line: list[Move] = []

    def move(self, card: Card, homeward: bool) -> None:
        """Move a card, first drawing to it or clearing its way."""
        if card in self.position.waste or card in self.position.stock:
            for _ in range(reachable(self.position)[card]):
                self._play(DRAW)
        piles = self.position.piles
        if not homeward:
            self._play(Move(card, next(to for to in PILES if fits_pile(card, piles[to]))))
            return
        for pile in piles:
            if card in pile[:-1]:
                self.move(pile[pile.index(card) + 1], homeward=False)
        self._play(Move(card, HOME))

    def send_safe_cards_home(self) -> None:
        loose, *_, home = Outline.of(self.position)
        while cards := (home + ACES) & loose & safe(home):
            tops = [pile[-1] for pile in self.position.piles if pile and cards >> BIT[pile[-1]] & 1]
            if not tops:
                return
            for card in tops:
                self._play(Move(card, HOME))
                home |= 1 << BIT[card]

    def send_home(self, cards: int) -> None:
        """Have at least so many cards home, which must need no take."""
        self.send_safe_cards_home()
        for card, homeward in _way_home(Outline.of(self.position), cards):
            self.move(card, homeward)

    def _play(self, move: Move) -> None:
        self.position = play(self.position, move)
        self.line.append(move)


Trip = tuple[Card, bool]
"""A card, and whether it goes home."""


def _way_to(outline: Outline, take: Take) -> list[Trip]:
    """The fewest trips to and from the foundations that allow the take, and then the take."""
    loose, base, *_, start = outline
    bit, room = 1 << BIT[take.card], 7 - base.bit_count()
    ways: dict[int, list[Trip]] = {start: []}
    queue = [start]
    for home in queue:
        for after in (home | bit, home) if (home + ACES) & bit else (home,):
            if led(after, take.leads) and can_lie(after, loose | bit, base, room):
                return [*ways[home], (take.card, after != home)]
        queue += _go_on(ways, home, outline)
    raise AssertionError("The search made a take that the rules do not allow.")


def _way_home(outline: Outline, cards: int) -> list[Trip]:
    """Always goes on from the most cards home, so it takes one back only if it must."""
    home, queue = outline.home, list[int]()
    ways: dict[int, list[Trip]] = {home: []}
    while home.bit_count() < cards:
        queue += _go_on(ways, home, outline)
        queue.remove(home := max(queue, key=int.bit_count))
    return ways[home]


def _go_on(ways: dict[int, list[Trip]], home: int, outline: Outline) -> Iterator[int]:
    """The new heights that one more trip reaches. The way to each is added to `ways`."""
    loose, base, *_ = outline
    for card in each((home + ACES) & loose | home & ~(home >> 1)):
        if home ^ card not in ways and can_lie(home ^ card, loose, base, 7 - base.bit_count()):
            ways[home ^ card] = [*ways[home], (CARD[card.bit_length() - 1], not home & card)]
            yield home ^ card


def led(home: int, leads: int) -> bool:
    """Whether no suit is above the one that should lead its colour."""
    return not leads_of(by_lead(home, leads))


def can_lie(home: int, loose: int, base: int, room: int) -> bool:
    """Whether every loose card that is not home has somewhere to lie."""
    riding, up = loose & ~home, (loose | base) & ~home
    short = carriers(either(riding)) & ~either(up) | carriers(both(riding)) & ~both(up)
    return not short and (riding & KINGS).bit_count() <= room


def each(cards: int) -> Iterator[int]:
    cards &= EVERY_CARD
    while cards:
        yield cards & -cards
        cards &= cards - 1
