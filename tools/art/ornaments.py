"""Small shapes that heads, dresses and props share."""

from tools.art.palette import INK, WHITE
from tools.art.svg import at, dots, path, use


def flat(d: str, fill: str | None) -> str:
    """A shape without the outline of the group around it."""
    return path(d, fill, stroke="none")


def badge(suit: str, x: float, y: float, size: float, colour: str | None = None) -> str:
    """A suit, centred on (x, y) and `size` across."""
    return use(suit, transform=at(x, y, size / 100), color=colour)


def pearls(points: str, radius: float, fill: str = WHITE) -> str:
    """Outlined beads at "x y, x y, ..."."""
    return dots(points, INK, 2 * radius + 1) + dots(points, fill, 2 * radius)
