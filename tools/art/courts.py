"""Dress the heads and assemble the court cards.

A figure is drawn down to the middle of the card and repeated upside down. Garments are symmetric
and have no outline along that seam, so the two halves join into one pattern. Each layer runs a
little further past the seam than the one under it, or antialiasing would show a hairline.
"""

from tools.art import heads
from tools.art.heads import HEADS
from tools.art.ornaments import badge, flat, pearls
from tools.art.palette import (
    AMBER,
    BLUE,
    BRASS,
    CREAM,
    GOLD,
    INK,
    PAPER,
    ROSE,
    STEEL,
    SUIT,
    TEAL,
    WHITE,
)
from tools.art.props import PROPS
from tools.art.svg import arch, at, disc, dots, group, line, pair, path, tag, use, whole

# Warm for the red suits and cool for the black, so a court's colour reads at a glance.
ACCENTS = {"S": BLUE, "C": TEAL, "H": ROSE, "D": AMBER}
MIRRORED = {"KS", "KD", "QC", "QD"}


def inked(*children: str, **attributes: str | float) -> str:
    return group(
        *children,
        stroke=INK,
        stroke_width=0.6,
        stroke_linecap="round",
        stroke_linejoin="round",
        **attributes,
    )


def brocade(suit: str, points: str, size: float) -> str:
    """Gold suits at "x y, x y, ..." and at their reflections."""
    places = [[float(value) for value in point.split()] for point in points.split(",")]
    return group(
        *(badge(suit, side * x, y, size) for x, y in places for side in (-1, 1)), color=GOLD
    )


def robe(suit: str) -> str:
    tails = "M14.4 48L15.3 51L13.5 51ZM13.6 56L14.5 59L12.7 59ZM14 64L14.9 67L13.1 67Z"
    return (
        path(arch("M37.5 70.4C37.5 54 29 47 10 44L0 44"), SUIT)
        + line(pair("M34.6 71C34.6 58 30 52 23 49.4M19.6 71Q18.4 57 21.4 48.8"), GOLD, 1.1)
        + brocade(suit, "24 65.6, 30.4 65.6, 25.6 57.6", 4.6)
        + path(arch("M13 71.2L11 46L0 46"), ACCENTS[suit])
        + line(pair("M11 57L0 68M11 63L4 70M0 56L12 68M0 62L8 70"), CREAM, 0.5)
        + path(pair("M10.6 72Q10.6 56 4.6 44.6L10 42.6Q17 43.4 21 46.6Q16 56 17.4 72"), WHITE)
        + flat(pair(tails), INK)
        + pearls("-9 56.4, 9 56.4, -6.4 58.8, 6.4 58.8, -3.3 60.4, 3.3 60.4, 0 61", 1.3, GOLD)
    )


def gown(suit: str) -> str:
    lace = (
        "M0 47L11.6 47L18 48.6Q20.4 52 17 53.6Q17 57.6 13.2 57.2Q12 60.6 8.4 59.4"
        "Q6 62.2 2.8 60.4Q1.4 61.6 0 61.6"
    )
    return (
        path(arch("M35 70.4C35 58 26 50 9 47L0 47"), SUIT)
        + path(pair("M16 49C24 48.6 31.6 54 33 61.6Q25 63.4 17 59Z"), ACCENTS[suit])
        + line(pair("M19.6 51.4Q22.6 55 22.4 59.6M24 52.4Q27.6 56 28 60.6"), PAPER, 1.1)
        + line(pair("M32.8 62.8Q25 64.6 18 60.8M12.6 71Q13 62 17.6 56"), GOLD, 1.2)
        + brocade(suit, "18.6 67, 24.6 67.4, 30.6 67.4", 3.8)
        + path(arch("M9.6 71.2Q10 62 15 54L0 54"), ACCENTS[suit])
        + path(whole(lace), WHITE)
    )


def doublet(suit: str) -> str:
    return (
        path(arch("M35 70.4C35 56 28 49 9 45.6L0 45.6"), ACCENTS[suit])
        + line(pair("M31 71Q31 63 28.6 57M25 71Q25 63 23 56"), PAPER, 2)
        + path(arch("M18 71.2Q18 57 21 49.4L8 44.6L0 44.6"), SUIT)
        + path(pair("M18.6 48.4Q29 50.6 33.4 59.4Q26 56 18.4 58Q19 53 18.6 48.4"), SUIT)
        + line(pair("M31 57.2Q25 55 19.4 56.4M15.4 72Q15.4 58 17.4 50"), GOLD, 1.1)
        + brocade(suit, "10.6 59, 11 66", 4.4)
        + line("M0 52V70", GOLD, 0.7)
        + dots("-2.6 57.4, 2.6 57.4, -2.6 61, 2.6 61", GOLD, 1.8)
    )


DRESSES = {"K": robe, "Q": gown, "J": doublet}


def collar(suit: str) -> str:
    """A jack's: a gorget, a dagged hood, a falling band or a ruff."""
    if suit == "S":
        gorget = path(whole("M0 46Q4 46 5.6 43.6L13 46.4Q9 54 0 55.4"), STEEL)
        return gorget + line(pair("M0 52.6Q7 51.6 10 47"), BRASS, 1)
    if suit == "C":
        hood = "M0 46.6Q4 46 5.6 43L15 47L14.6 52.4L10.4 51L8 55.6L4 53L0 57"
        return path(whole(hood), GOLD)
    if suit == "D":
        band = "M0 47L5 43.4L14.6 47.4Q15 51.6 11.4 51.6Q10.6 55 7.2 53.8Q4.6 56.4 2.4 53.6Z"
        return path(pair(band), WHITE) + dots(
            "-11.4 48.8, -8 51, -4.4 51.8, 11.4 48.8, 8 51, 4.4 51.8", BRASS, 1
        )
    ruff = "M0 45Q4 45 6 42.6L11 43Q14 46 10.6 47.4Q10.4 51 6.8 50Q5 53 2.4 51.2Q1.2 52.4 0 52.4"
    pleats = pair("M6.6 45L10.6 47.4M4.6 46.4L6.8 50M1.6 47L2.4 51.2")
    return path(whole(ruff), WHITE) + line(pleats, width=0.4)


def portrait(code: str) -> str:
    """A head with its neckwear."""
    rank, suit = code[0], code[1]
    head = HEADS[code][0]()
    if rank == "J":
        return head + collar(suit)
    if rank == "Q":
        chest = path(whole("M0 44L4.6 45.2Q8 46 12.6 47.4Q9.6 56.4 0 56.4"))
        string = pearls("-4.8 46.6, 4.8 46.6, -3.6 48.6, 3.6 48.6, -1.9 50, 1.9 50", 0.8)
        return chest + head + string + pearls("0 51.4", 1.4, GOLD)
    return head


def shoulders() -> list[str]:
    """The plainer dress of the compact faces."""
    cloth = path(whole("M0 45L8 44.6C19 47 25 51 25.4 59Q25.4 61.4 23 61.4"), SUIT)
    ermine = path(pair("M4.6 44.6L10 42.8Q15 43.6 18 46.4Q14 53 14.6 61.4L8 61.4Z"), WHITE)
    tails = flat(pair("M12.6 47L13.6 50.2L11.6 50.2ZM11.2 54.6L12.2 57.8L10.2 57.8Z"), INK)
    trims = {
        "K": ermine + tails,
        "Q": line(pair("M14.4 48.6Q11 58.2 0 58.2"), GOLD, 1.6),
        "J": line(pair("M18.6 50.4Q16.6 55 16.8 60.2"), GOLD, 1.4),
    }
    return [group(cloth, trim, id=f"shoulders{rank}") for rank, trim in trims.items()]


def shared() -> list[str]:
    cuff = path("M5 53.6Q9.4 58.6 4 62.8L1 60Z", WHITE)
    fist = path("M-3 53.6Q0 52 3 53.4Q5.6 55 4.6 59Q2 61.4 -2.4 60Q-4.2 57 -3 53.6")
    fingers = line("M-3.2 55.4H.4M-3.4 57.2H.4M-3 58.8H.2", width=0.4)
    return [
        *heads.shared(),
        *shoulders(),
        tag(
            "rect",
            id="halo",
            x=23,
            y=10,
            width=54,
            height=120,
            rx=27,
            fill=CREAM,
            stroke=BRASS,
            stroke_width=0.5,
        ),
        group(cuff, fist, fingers, id="hand"),
        *(
            group(
                portrait(code),
                id=f"head{code}",
                transform="scale(-1 1)" if code in MIRRORED else None,
            )
            for code in HEADS
        ),
    ]


def figure(code: str) -> str:
    rank, suit = code[0], code[1]
    half = group(
        DRESSES[rank](suit),
        use(f"head{code}"),
        group(PROPS[code](), use("hand"), transform=at(25, 0)),
        id=f"half{code}",
        fill=HEADS[code][1],
    )
    clasp = (
        path(disc(0, 70, 7), GOLD)
        + path(disc(0, 70, 5.4), PAPER, stroke_width=0.4)
        + badge(suit, 0, 70, 7.4)
    )
    return use("halo") + inked(
        half, use(f"half{code}", transform="rotate(180 0 70)"), clasp, transform=at(50, 0)
    )


def bust(code: str) -> str:
    return inked(
        use(f"shoulders{code[0]}"),
        use(f"head{code}", fill=HEADS[code][1]),
        transform=at(50, 32.4, 1.66),
    )
