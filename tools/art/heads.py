"""The twelve heads.

Each is centred on x = 0, with the top of its headwear near y = 5, the eyes at y = 30 and the chin
at y = 43. Shapes take their outline and skin colour from the group around them.
"""

from tools.art.ornaments import badge, flat, pearls
from tools.art.palette import BRASS, GOLD, INK, LIPS, STEEL, SUIT, TEAL, WHITE
from tools.art.svg import at, disc, dots, group, line, pair, path, use, whole

FAIR, WARM, TAN, BROWN = "#fcdcc0", "#f3c49b", "#dca273", "#b97c52"
SNOW, GREY, BLOND, GINGER = "#f4f2ee", "#c5c3c9", "#f7d67e", "#d9702f"
CHESTNUT, RAVEN, COCOA = "#93512b", "#403a55", "#54372e"


EYES = {
    "open": "M-6 30.2Q-4.2 28.3 -2.4 29.9M2.6 29.9Q4.4 28.3 6.2 30.2",
    "lashes": "M-6.9 29.2Q-6.2 30 -5.6 29.8Q-4 28.4 -2.4 30M2.8 30Q4.4 28.4 6 29.8Q6.6 30 7.2 29.2",
    "laughing": "M-6 30.8Q-4.1 28.2 -2.4 30.8M2.6 30.8Q4.3 28.2 6.2 30.8",
    "lowered": (
        "M-6.6 29.8Q-4.4 32.4 -2.2 30.4M2.6 30.4Q4.8 32.4 7 29.8M-5.6 30.8l-.7 .8M6 30.8l.7 .8"
    ),
    "winking": "M-6 30.2Q-4.2 28.3 -2.4 29.9M2.6 30.7Q4.4 29 6.4 30.7",
}
PUPILS = {"open": (-3.9, 4.3), "lashes": (-3.9, 4.3), "winking": (-3.9,)}
NOSES = {
    "straight": "M1 31L2.3 34.6Q1.4 35.8 -.2 35.3",
    "hooked": "M.8 29.6Q3.4 33 2.8 35Q1.4 36 -.4 35.2",
    "broad": "M-1.8 33.2C-3.4 35.6 -1 35.2 .2 35.7C1.4 35.2 3.8 35.6 2.2 33.2",
    "button": "M-1.2 34.4Q.4 35.9 1.9 34.3",
    "fine": "M1 32.4L1.8 34.5Q1 35.4 0 35.1",
}


def shared() -> list[str]:
    """The two shapes of face, and a pupil."""
    neck = (
        flat(whole("M0 38L4.3 38L4.6 47L0 51"), None)
        + path("M-4 40H4V43Q0 46.4 -4 43Z", "#a5522d", stroke="none", opacity=0.25)
        + line(pair("M4.3 38L4.3 43Q4.4 45.4 5.4 45.8"))
    )
    cheeks = path("M-5.6 34.8h0M6 34.8h0", stroke="#ee6a5c", stroke_width=3.6, opacity=0.3)
    ears = path(pair("M9 29C12.6 27.5 12.6 34.5 8.6 34.6"))
    square = path(whole("M0 18C7 18 9.7 22 9.7 30C9.7 38 6 43 0 43"))
    oval = path(whole("M0 18C7 18 9.4 22 9.4 30C9.4 37 4.8 42.6 0 42.6"))
    return [
        group(neck, ears, square, cheeks, id="square"),
        group(neck, oval, cheeks, id="oval"),
        group(line("M0 30.1v.6", width=1.9), dots(".35 30", WHITE, 0.55), id="pupil"),
    ]


def face(shape: str, eyes: str, nose: str) -> str:
    pupils = "".join(use("pupil", x=x) for x in PUPILS.get(eyes, ()))
    return use(shape) + pupils + line(EYES[eyes], width=0.7) + line(NOSES[nose], width=0.5)


def lips(width: float, colour: str = LIPS) -> str:
    half = f"M0 37.6Q1 37 1.8 37.4L{width} 37.2Q2 40 0 40"
    smile = line(f"M-{width} 37.2Q0 39.3 {width} 37.2", "#7d1c28", 0.4)
    return group(flat(whole(half), colour), smile, transform=at(0.3, 0))


def brows(colour: str, width: float = 1, inner: float = 26.5, outer: float = 27.2) -> str:
    return line(pair(f"M2.2 {inner}Q4.4 25.6 6.6 {outer}"), colour, width)


def band(fill: str = GOLD) -> str:
    return path(whole("M0 19Q6 19 11.4 20.2L11 24.2Q6 23 0 23"), fill)


def king_of_spades() -> str:
    """The old king, with a long white beard."""
    return (
        path(whole("M0 20L11 21C14 27 13 33 15.5 39C18 45 13 49 8 46L0 44"), SNOW)
        + face("oval", "open", "hooked")
        + path(whole("M0 37C5 37 8 36 9.5 31C12.5 42 8 52 0 59"), SNOW)
        + line(pair("M6.6 43Q6 48 3.6 52M2.6 44Q2.6 47 1.6 49.5"), "#aaa6b2", 0.5)
        + line("M-1.6 40Q0 41 1.6 40", LIPS, 1)
        + path(whole("M0 36.2C3 34.6 5.5 37 8.4 41.4C4.5 41.4 1.6 39.8 0 38"), SNOW)
        + brows("#96919f", 1.4, 26.6, 27.4)
        + path(whole("M0 9Q9 9 11 21"), SUIT)
        + path(whole("M0 4.5L3.8 16L7.6 7.5L9.6 16.5L15 10L11.4 21"), GOLD)
        + band()
        + dots("-7 21.4, 0 21, 7 21.4", SUIT, 2.2)
        + dots("-3.5 21.1, 3.5 21.1", WHITE, 1.4)
    )


def king_of_hearts() -> str:
    """The merry king, with a round beard and a velvet crown."""
    return (
        path(whole("M0 20L11 22C15 24 15.5 29 13.6 31C17 34 16 40 11 40"), CHESTNUT)
        + face("oval", "laughing", "broad")
        + path(
            whole("M0 37C5 37 8.4 36.4 9.5 31C12 35 12.6 41 10 44C10 48 7 50 4.6 49.6Q2.6 52 0 52"),
            CHESTNUT,
        )
        + path("M-4 38.4H4Q3.4 43 0 43T-4 38.4", "#7d1c28")
        + flat("M-3.3 38.4H3.3L2.8 40.6H-2.8Z", WHITE)
        + path(whole("M0 36.2C3 34.6 4.6 38.4 8.6 35.8C8 40.2 2.6 40.4 0 38.4"), "#b56c3a")
        + line(pair("M7.4 43Q7 46 4.6 46.6") + "M-1.8 47Q0 48.6 1.8 47", "#c98550")
        + brows(CHESTNUT, 1.3)
        + path(whole("M0 10.5C6 6 15 8 14 15L11 21"), SUIT)
        + line(pair("M10.6 20C16.5 10 8 6 0 10.6"), INK, 3)
        + line(pair("M10.6 20C16.5 10 8 6 0 10.6"), GOLD, 1.9)
        + path(whole("M0 9L1.7 9L2.4 20"), GOLD)
        + pearls("0 6.8", 2, GOLD)
        + path(whole("M0 18.6Q6 18.6 11 19.6C13 20.4 12.8 24.2 10.8 24.4Q6 23.2 0 23.2"), WHITE)
        + line("M-8 21v1.3M-2.8 20.3v1.3M2.8 20.3v1.3M8 21v1.3", width=1.1)
    )


def king_of_diamonds() -> str:
    """The dandy king, with a curled moustache."""
    return (
        path(whole("M0 20L11 22C13 27 13 31 14 35C19 36 18 44 12.6 44Q8 44 7 40"), GREY)
        + line(pair("M14.6 38.6C12 37 10.6 41 13.4 41.4"), width=0.5)
        + face("square", "open", "hooked")
        + path(whole("M0 44L5.4 43.4L8.4 47.4L4.6 50.6L0 53"), WHITE)
        + path(whole("M0 41.2Q2 41.6 3.4 40.8Q4 46 0 50"), GREY)
        + line("M-1.8 39.2Q0 40.4 1.8 39.2", LIPS, 0.9)
        + path(whole("M0 36.2C3.4 34.2 6 38.6 10.6 33.6C10.6 40 3 40.2 0 37.8"), GREY)
        + brows("#86818e", 1.2, 26.4)
        + path(whole("M0 10Q10 10 11 21"), SUIT)
        + path(whole("M0 4L4.4 10L2 14Q5.4 19 9 15L8.6 11L14.4 8L15 14L12.6 16L11.4 21"), GOLD)
        + badge("D", 0, 10, 6)
        + band()
        + "".join(badge("D", x, y, 3.4) for x, y in ((-7, 21.4), (0, 21), (7, 21.4)))
    )


def king_of_clubs() -> str:
    """The soldier king, with a square-cut beard."""
    return (
        path(whole("M0 20L11 21C15 22 15.6 27 13.6 29C15.6 32 14 36 11 36"), RAVEN)
        + face("square", "open", "broad")
        + path(
            whole(
                "M0 36.2C3 35.4 5 37 6.4 37.4Q9 36 9.7 31.6C11.4 38 10.6 45 9 52"
                "Q7 54.4 4.6 52.8Q2.4 55 0 53.2"
            ),
            RAVEN,
        )
        + path("M-3.4 38.4Q0 39.2 3.4 38.4Q2.4 41.2 0 41.2T-3.4 38.4", WHITE)
        + line(
            pair(
                "M2.2 44Q3.4 45.6 2.2 47.2Q1.2 49 2.4 50.6M6.6 42.6Q7.8 44.4 6.6 46.2Q5.4 48 6.4 50"
            ),
            "#9a94b0",
        )
        + brows(INK, 1.3)
        + path(whole("M0 8Q10 8 11 21"), SUIT)
        + path(
            whole("M0 8Q1.6 16 4 16Q6.4 16 7.4 9.6Q8 16.4 10 16.4Q12 16.4 14.4 11.6L11.4 21"), GOLD
        )
        + pearls("-14.4 10.6, -7.4 8.4, 0 6.8, 7.4 8.4, 14.4 10.6", 1.6, GOLD)
        + band()
        + line("M-8.4 21.6Q0 20.2 8.4 21.6", SUIT, 1.3)
        + pearls("0 21", 1.6, TEAL)
    )


def queen_of_spades() -> str:
    """Sleek dark hair and a pointed tiara."""
    return (
        path(whole("M0 15C10 15 13.4 22 13.4 31C13.4 38 15 42 16 45Q10 49 0 45"), RAVEN)
        + face("oval", "lashes", "fine")
        + brows(INK, 0.6, 27, 26.2)
        + lips(2.6, "#a82843")
        + path(whole("M0 16C9 16 12 22 11.4 35C8.6 31 9.6 25 0 21"), RAVEN)
        + line(pair("M5 20.6Q10.6 24 11.2 30"), "#7d76a0")
        + pearls("-10.2 37.4, 10.2 37.4", 1.2)
        + path(whole("M0 4.5Q1.6 11 4 13L7 8.6Q7.2 13 8.6 15L13 12.4L10.4 20.6Q6 18 0 18"), GOLD)
        + badge("S", 0, 13.8, 5.4)
        + dots("-6.4 16.4, 6.4 16.4", WHITE, 1.7)
    )


def queen_of_hearts() -> str:
    """Long golden waves."""
    return (
        path(
            whole(
                "M0 15C10 15 14 21 13.6 28C13.4 33 18 35 16.6 41"
                "C16 45 19 48 16 52C13 56 6.4 53 6.4 45"
            ),
            BLOND,
        )
        + line(
            pair("M11.4 34C11.6 38 14.4 39 13.4 43C12.6 46 15 48 13.4 51M9.6 41Q9 45 10.6 49"),
            BRASS,
        )
        + face("oval", "lashes", "button")
        + brows(BRASS, 0.6, 26.6, 27)
        + lips(3)
        + path(
            "M-10.6 33C-14 21 -7 16 0 16S14 21 10.6 33C9.6 27 6 25 3.6 21C0 25.4 -8 23.6 -10.6 33",
            BLOND,
        )
        + path(whole("M0 9.6Q8 9 9 18"), SUIT)
        + path(whole("M0 7.6Q2 14.4 5.4 14.4Q9 14.4 11.8 10L10 20.2Q6 18.4 0 18.4"), GOLD)
        + pearls("-12 9.2, 0 6.6, 12 9.2", 1.5)
        + badge("H", 0, 15.2, 4.4)
    )


def queen_of_diamonds() -> str:
    """Red hair coiled under a veil."""
    return (
        path(whole("M0 13C11 13 15 22 17 34Q18 42 20.6 48.6Q14 48.6 7 45L0 44"), WHITE)
        + line(pair("M14 37Q14.4 42 16 46M10 38.6L11 44"), "#b9c3d2")
        + path(disc(-11.4, 30.6, 5) + disc(11.4, 30.6, 5), GINGER)
        + line(pair("M10 26.4L16 32M9.6 30L14 34.6M13.6 26.4L9.6 30M16 29L10.4 35"), GOLD)
        + face("oval", "lowered", "fine")
        + brows(CHESTNUT, 0.5, 26.8, 27)
        + lips(2.5)
        + dots("4.8 37.2", INK, 0.6)
        + path(whole("M0 16C9 16 12 21 10 29C8 24.6 3 25 0 21.4"), GINGER)
        + path(whole("M0 7C7 7 12.4 11 13.4 16L10.8 22Q6 18.6 0 18.6"), SUIT)
        + path(whole("M0 4.5L4.6 11L3.4 15Q8 16 12 18.6L10.8 22Q6 18.8 0 18.8"), GOLD)
        + badge("D", 0, 11.8, 7.4)
        + pearls("-13 15, -10.6 11.2, -7 8.6, 7 8.6, 10.6 11.2, 13 15", 1.1)
    )


def queen_of_clubs() -> str:
    """A cloud of curls and gold hoops."""
    return (
        path(
            whole(
                "M0 13Q7 11 10.6 16C15 16 17.4 20 16.4 24C20 27 19.4 32 17 34"
                "C18.4 39 15 43 11.4 42Q8 46 0 43"
            ),
            COCOA,
        )
        + line(pair("M12.4 19.6Q14.6 21 13.6 23.6M14 27Q16.6 28.6 15 31.4"), "#916553")
        + face("oval", "lashes", "button")
        + brows(INK, 0.6, 26.8, 26.8)
        + path(
            "M-3.2 37.4Q.3 38.2 3.8 37.4Q2.6 40.2 .3 40.2T-3.2 37.4",
            WHITE,
            stroke="#a82843",
            stroke_width=0.9,
        )
        + path(whole("M0 16C9 16 12 22 10 30Q7.6 28 8 24.6Q4.6 25 3.6 22.6Q1.6 23.8 0 22.6"), COCOA)
        + line(disc(-10.8, 37, 2.4) + disc(10.8, 37, 2.4), GOLD, 1.1)
        + path(whole("M0 9L4.6 14.6L10.4 11.4L9.4 20Q5 18.4 0 18.4"), GOLD)
        + pearls("0 6, -1.9 8.6, 1.9 8.6, -10.6 10.4, 10.6 10.4", 1.5, GOLD)
        + dots("-6 17, 0 15.4, 6 17", SUIT, 2.3)
    )


def jack_of_spades() -> str:
    """A young guard in a plumed helmet."""
    return (
        path("M1 13C2 4 -8 2.6 -14 7C-19 11 -17 19 -21 24C-13 24 -12 16 -6 14Z", SUIT)
        + line("M-2 9C-8 5.6 -14 10 -15.6 18", STEEL)
        + path(whole("M0 20L11 22Q14.4 32 12.6 39Q8 41 0 39"), CHESTNUT)
        + face("square", "open", "straight")
        + brows(CHESTNUT, 1)
        + line("M-2.4 38.2Q.6 40.2 3.4 37.8")
        + path(whole("M0 10.4C7 11.6 11 16 11.2 22"), STEEL)
        + line("M4.4 14.6Q7.4 16.4 8.2 19", WHITE, 1.2)
        + path(whole("M0 9.4L1.5 10.6L1.7 20"), GOLD)
        + path(whole("M0 18.6Q8 22 16 21Q14 25.6 9.6 25Q4 24.6 0 22.8"), GOLD)
    )


def jack_of_hearts() -> str:
    """A page in a feathered beret."""
    return (
        path(whole("M0 18L11 21C14 27 13 32 14.6 37Q14 41.6 8 41"), BLOND)
        + face("oval", "winking", "fine")
        + brows(BRASS, 0.9)
        + line("M-2.8 37.8Q.4 40.6 3.4 37.6")
        + path(
            "M-10.4 32Q-13 22 -8 19H9Q12.6 24 10.4 32Q8 28 7.6 23.4Q2 25.6 -3 23.6Q-8 25 -10.4 32",
            BLOND,
        )
        + path("M-10 22C-19 21 -18 13 -8 10.6C2 8 15 10 14.4 16Q14 19 10.6 21Z", SUIT)
        + path("M-11.4 20.4Q0 16.6 11 18.6L11.2 22Q0 20 -11 24Z", GOLD)
        + path("M6 19C2 12 6 5 19 4.6C17 7 18 8 15.6 10.4L13 11L14.4 12.2Q12 17 6 19", WHITE)
        + line("M6 19Q8 11 14.4 7.2", width=0.4)
        + pearls("6 19.4", 1.7, SUIT)
    )


def jack_of_diamonds() -> str:
    """A herald in a broad hat."""
    return (
        path(whole("M0 20L11 22C14 26 12 29 14 32C17 37 14 43 8 42"), COCOA)
        + face("oval", "open", "straight")
        + brows(COCOA, 1)
        + line("M-2 39Q.4 40.4 2.8 38.8")
        + flat("M.4 36.2Q3 35.8 6 36.4Q3 38.4 .4 37.2Q-2.2 38.4 -5.2 36.4Q-2.2 35.8 .4 36.2", COCOA)
        + path("M-10 21L-8.6 11Q-1 6.6 7.4 9L10.6 19Z", SUIT)
        + path("M-9.4 16.6Q0 16.4 9 13.8L10.4 18L-10 21Z", GOLD)
        + path("M-7 18C-5 9 -11 3.6 -17 6.4Q-21 9 -20.4 14Q-18 11.6 -16.4 12Q-15 18 -7 18", WHITE)
        + line("M-7.6 17Q-10 9.6 -16 8.8", width=0.4)
        + path("M-19 24C-12 17 4 20.6 18 14.6C17 23 6 23.4 0 23.8S-12 27.6 -19 24", SUIT)
        + line("M-16.6 23.8C-11 25.6 -6 22.8 0 22.4S14 21.4 16.2 16.8", GOLD, 0.7)
    )


def jack_of_clubs() -> str:
    """A freckled archer."""
    return (
        path(whole("M0 19L11 21L14.4 27L12.4 27.4L14 33L9 37"), GINGER)
        + face("square", "open", "button")
        + brows(GINGER, 1)
        + path("M-2.8 37.8Q.6 38.6 3.8 37.4Q3 40.6 .6 40.6T-2.8 37.8", WHITE, stroke_width=0.5)
        + dots("-6.4 33.6, -4.6 34.2, -5.8 35.4, 7 33.6, 5.2 34.2, 6.4 35.4", GINGER, 0.7)
        + path("M-10 30L-11 20H11L10 29L7.4 23.6L5 25L3.6 22.8L-1 25L-1.4 23L-7.6 25Z", GINGER)
        + path("M-12 22C-11 14 -6 9 -1 7.4C5 10 10 15 12 20Z", SUIT)
        + path("M-7 19Q-17 15 -18.6 4.6Q-8 7 -7 19", GOLD)
        + line("M-7 19L-15.6 8", width=0.4)
        + path("M-13 25L-14 16.4Q0 19.6 17.6 19.4Q12 23 2 22.4Q-7 22 -13 25", SUIT)
        + line("M-13.2 17.4Q0 20.4 15 20", GOLD, 1)
    )


# Each card's head, and the colour of its skin.
HEADS = {
    "KS": (king_of_spades, FAIR),
    "KH": (king_of_hearts, WARM),
    "KD": (king_of_diamonds, FAIR),
    "KC": (king_of_clubs, BROWN),
    "QS": (queen_of_spades, WARM),
    "QH": (queen_of_hearts, FAIR),
    "QD": (queen_of_diamonds, FAIR),
    "QC": (queen_of_clubs, TAN),
    "JS": (jack_of_spades, WARM),
    "JH": (jack_of_hearts, FAIR),
    "JD": (jack_of_diamonds, TAN),
    "JC": (jack_of_clubs, FAIR),
}
