"""The site's icon: a spade over a red card, on felt."""

from tools.art.glyphs import SUITS
from tools.art.palette import BLACK, FELT, PAPER, RED
from tools.art.svg import at, document, group, path, tag


def card(fill: str, **attributes: str | float) -> str:
    return tag("rect", x=-18, y=-24, width=36, height=48, rx=5, fill=fill, **attributes)


def icon() -> str:
    """The front card's edges fall on whole pixels at 16 px."""
    return document(
        tag("rect", width=64, height=64, rx=14, fill=FELT),
        group(card(RED, stroke=PAPER, stroke_width=2.4), transform=at(26, 33, 0.88, -13)),
        group(card(PAPER), path(SUITS["S"], BLACK, transform="scale(.3)"), transform=at(38, 32)),
        box="0 0 64 64",
    )
