"""Where every card lies."""

import hashlib
from functools import lru_cache
from typing import NamedTuple, Self

from games.engine.cards import Card, Deck, from_letters, to_letters
from games.engine.ruleset import Rules

Place = int
Cards = tuple[Card, ...]

PILES = range(7)
FOUNDATIONS = range(7, 11)
WASTE, STOCK = 11, 12
PLACE_NAMES = ("1", "2", "3", "4", "5", "6", "7", "F1", "F2", "F3", "F4", "waste", "stock")


class Position(NamedTuple):
    rules: Rules
    places: tuple[Cards, ...]
    """The thirteen places, each from bottom to top. The stock's top card is turned next."""
    down: tuple[int, ...]
    """How many cards lie face down in each pile."""
    passes_left: int | None = None
    """How often the waste may still be turned over, or None for no limit."""

    @classmethod
    def dealt(cls, deal: Deck, rules: Rules | int) -> Self:
        """A number stands for that draw under the standard rules."""
        rules = Rules(rules) if isinstance(rules, int) else rules
        cards = iter(deal)
        piles: list[Cards] = [() for _ in PILES]
        for row in PILES:
            for pile in PILES[row:]:
                piles[pile] += (next(cards),)
        places = (*piles, (), (), (), (), (), tuple(cards)[::-1])
        return cls(rules, places, tuple(PILES), rules.passes_left)

    @property
    def draw(self) -> int:
        return self.rules.draw

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self.waste and self.passes_left != 0))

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

    def played_to_win(self) -> Self:
        """The same position under standard scoring."""
        return self._replace(rules=self.rules.played_to_win())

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
        parts = (counts, *map(to_letters, self.places))
        if self.rules.is_standard:
            return "/".join(parts)
        return "/".join((*parts, self.rules.code, str(self.passes_left or 0)))

    @classmethod
    @lru_cache(maxsize=256)  # A move reads its game's position several times.
    def from_text(cls, text: str) -> Self:
        counts, *parts = text.split("/")
        code, left = parts[STOCK + 1 :] or (counts[0], "0")
        rules, places = Rules.from_code(code), tuple(map(from_letters, parts[: STOCK + 1]))
        return cls(rules, places, tuple(map(int, counts[1:])), rules.passes and int(left))
