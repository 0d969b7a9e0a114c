"""The ornamented aces, drawn around the origin."""

from tools.art.glyphs import SUITS
from tools.art.palette import BRASS, CREAM, GOLD, PAPER, SUIT
from tools.art.svg import at, disc, group, line, pair, path, tag, use, whole

# The fine line inside the edge of each large suit.
INLAYS = {
    "C": whole(
        "M0 -43C14 -43 22 -27 10 -14Q4 -5 14 -4C32 -13 44 -4 44 10C44 30 17 35 7 11Q0 4 0 4"
    ),
    "D": whole("M0 -39Q14 -18 32.5 0Q14 18 0 39"),
    "H": whole("M0 -12C6 -30 12 -40 25 -40C36 -40 43 -31 43 -20C43 1 18 17 0 38.5"),
    "S": whole("M0 -42C15 -22 41 -10 41 12C41 33 15 36 6 16Q3 12 0 12"),
}


def shared() -> list[str]:
    """The wreath round the three plainer aces."""
    finial = path(
        whole("M0 -48Q4.6 -41 0 -34")
        + pair("M1.4 -33.4Q3.6 -41 11 -39.6Q8.6 -33 1.4 -33.4")
        + pair("M32.6 0L36 -2.2L41 0L36 2.2Z"),
        BRASS,
    ) + line(pair("M9 -32.4Q16 -31 19.6 -31.6C24 -32.6 22 -37.4 19 -35.6"), BRASS, 0.7)
    return [
        group(
            tag("circle", r=31, fill=CREAM, stroke=BRASS, stroke_width=0.8),
            tag(
                "circle",
                r=28.4,
                fill="none",
                stroke=BRASS,
                stroke_linecap="round",
                stroke_dasharray="0 2.974",
            ),
            group(finial, id="finial"),
            use("finial", transform="rotate(180)"),
            id="wreath",
        )
    ]


def engraved(suit: str, scale: float) -> str:
    """A large suit with a fine line inside its edge."""
    return group(
        use(suit),
        path(INLAYS[suit], "none", stroke=PAPER, stroke_width=1.5, stroke_linejoin="round"),
        transform=f"scale({scale})",
    )


def gilded_spade() -> str:
    scrolls = pair("M0 6C5 -2 15 -6 24 -1C37 6 35 23 24 23C15 23 14 10 22 9.6Q27 10 26 15")
    leaves = whole("M0 -32Q9 -18 0 -1") + pair("M3 -2Q6 -15 18 -14Q15 -4 3 -2")
    return group(
        path(SUITS["S"], SUIT),
        line(INLAYS["S"] + scrolls, GOLD, 1.5),
        path(leaves + whole("M0 28L3 38L0 45"), GOLD),
        stroke_linecap="round",
    )


def ace_of_spades() -> str:
    """A gilded spade between laurels, under a crown."""
    sprig = path(pair("M0 0Q4.6 -1.6 4.8 -7Q0 -5.4 0 0"), id="sprig")
    laurel = group(
        tag("defs", sprig),
        *(use("sprig", x=38, transform=f"rotate({turn})") for turn in range(76, 0, -10)),
        id="laurel",
        fill=BRASS,
    )
    crown = path(
        whole("M0 -51L4 -44L10 -48L8 -39.6")
        + disc(0, -52.6, 1.4)
        + disc(-10.6, -49.4, 1.2)
        + disc(10.6, -49.4, 1.2),
        BRASS,
    )
    return (
        group(laurel, use("laurel", transform="scale(-1 1)"), transform=at(0, -4))
        + path(whole("M0 30L2.6 34.4L0 38.8"), BRASS)
        + crown
        + group(gilded_spade(), transform=at(0, -5, 0.62))
    )


def ace(suit: str) -> str:
    if suit == "S":
        return group(ace_of_spades(), transform=at(50, 72))
    lift = {"C": -1.6, "D": 0, "H": 2}[suit]
    pip = group(engraved(suit, 0.48 if suit == "D" else 0.42), transform=at(0, lift))
    return group(use("wreath"), pip, transform=at(50, 70))
