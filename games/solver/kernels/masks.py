"""Sets of cards as bits: a lane of 16 for each suit, with the ace lowest.

The lanes are clubs, diamonds, spades, hearts. Twins, the two cards of one rank and colour,
are therefore 32 bits apart, and the lanes alternate in colour.
"""

from collections.abc import Iterable

from games.engine.cards import PACK, Card

BIT = tuple((0, 16, 48, 32)[card % 4] + card // 4 for card in PACK)
CARD = {bit: card for card, bit in enumerate(BIT)}

LANE = 0x1FFF
HALF = 0x1FFF_1FFF
EVERY_CARD = HALF << 32 | HALF
ACES = 0x0001_0001_0001_0001
KINGS = ACES << 12
NO_CARD = 63
UNLIMITED = 3  # in place of the passes left, which are at most two


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << BIT[card] for card in cards)


def leads_of(home: int) -> int:
    """Which suits are strictly ahead of their twins: 1 for spades, plus 2 for hearts."""
    ahead = home >> 32 & ~home
    return (ahead & LANE != 0) + 2 * (ahead >> 16 != 0)
