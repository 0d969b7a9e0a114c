"""Where every card lies."""

import hashlib
from functools import lru_cache
from typing import NamedTuple, Self

from games.engine.cards import Card, Deck, from_letters, to_letters

Place = int
Cards = tuple[Card, ...]

PILES = range(7)
FOUNDATIONS = range(7, 11)
WASTE, STOCK = 11, 12
PLACE_NAMES = ("1", "2", "3", "4", "5", "6", "7", "F1", "F2", "F3", "F4", "waste", "stock")
DRAWS = (1, 3)


class Position(NamedTuple):
    draw: int
    places: tuple[Cards, ...]
    """The thirteen places, each from bottom to top. The stock's top card is turned next."""
    down: tuple[int, ...]
    """How many cards lie face down in each pile."""

    @classmethod
    def dealt(cls, deal: Deck, draw: int) -> Self:
        cards = iter(deal)
        piles: list[Cards] = [() for _ in PILES]
        for row in PILES:
            for pile in PILES[row:]:
                piles[pile] += (next(cards),)
        return cls(draw, (*piles, (), (), (), (), (), tuple(cards)[::-1]), tuple(PILES))

    @property
    def piles(self) -> tuple[Cards, ...]:
        return self.places[:7]

    @property
    def foundations(self) -> tuple[Cards, ...]:
        return self.places[7:11]

    @property
    def waste(self) -> Cards:
        return self.places[WASTE]

    @property
    def stock(self) -> Cards:
        return self.places[STOCK]

    @property
    def cards_home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def progress(self) -> int:
        """Cards turned up in the piles, cards out of the stock, and cards home."""
        return sum(PILES) - sum(self.down) + 24 - len(self.stock + self.waste) + self.cards_home

    @property
    def won(self) -> bool:
        return self.cards_home == 52

    def face_up(self, place: Place) -> Cards:
        if place == STOCK:
            return ()
        return self.places[place][self.down[place] :] if place in PILES else self.places[place]

    def normalised(self) -> Self:
        """The same for positions that differ only in which empty pile or foundation a card took."""
        open_piles = iter(sorted(self.places[pile] for pile in PILES if not self.down[pile]))
        piles = (self.places[pile] if self.down[pile] else next(open_piles) for pile in PILES)
        return self._replace(places=(*piles, *sorted(self.foundations), self.waste, self.stock))

    def fingerprint(self) -> int:
        """A 31-bit number, never 0, that tells the positions of one game apart."""
        digest = hashlib.blake2b(self.to_text().encode(), digest_size=4).digest()
        return int.from_bytes(digest) >> 1 or 1

    def to_text(self) -> str:
        counts = "".join(map(str, (self.draw, *self.down)))
        return "/".join((counts, *map(to_letters, self.places)))

    @classmethod
    @lru_cache(maxsize=256)  # A move reads its game's position several times.
    def from_text(cls, text: str) -> Self:
        counts, *places = text.split("/")
        return cls(int(counts[0]), tuple(map(from_letters, places)), tuple(map(int, counts[1:])))
