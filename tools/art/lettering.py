"""Slab-serif letters for the link preview, drawn with a pen like the ranks."""

from tools.art.glyphs import RANKS
from tools.art.svg import at, group, path

BOWL = "M12 14.5C6 14.5 3 19 3 26S6 37.5 12 37.5S21.5 33 21.5 26S18 14.5 12 14.5Z"

# The advance and the stroke of each letter. The baseline is y = 40 and small letters start at 12.
LETTERS = {
    " ": (11, ""),
    "A": (36, RANKS["A"]),
    "S": (
        31.5,
        "M24 12C23.6 6 20 2.4 14 2.4S4 5.6 4 11C4 23 25 16 25 28.6"
        "C25 34 21 37.6 14 37.6S3 34 2.6 27.6",
    ),
    "a": (
        30,
        "M4 21C4.6 16.6 7.4 14.5 12 14.5S20 17 20 22V37.4H26.4M20 25"
        "C10 25 3 26 3 31.6C3 40 18 39.4 20 30",
    ),
    "d": (31, BOWL + "M15 2.6H21.5V37.4H28"),
    "e": (
        28,
        "M3 25.6H21.4C21.4 18.6 18 14.5 12.2 14.5S3 19 3 26S6 37.5 12.4 37.5Q19 37.5 21.4 32",
    ),
    "f": (20.5, "M8 37V10Q8 .8 18.6 3M0 14.8H17.6M0 37.4H16.6"),
    "i": (19.5, "M.6 14.8H8.4V37M0 37.4H16.6M8.4 1.6V7.4"),
    "l": (19.5, "M.6 2.6H8.4V37M0 37.4H16.6"),
    "o": (28, BOWL),
    "r": (24.6, "M.6 14.8H8V37M0 37.4H17M8 26Q10 13.6 22.6 14.8"),
    "t": (21.5, "M7 4.6V31Q7 39.6 18 36.8M0 14.8H17.6"),
    "v": (30, "M4.6 15L13.4 37.4H14.6L23.4 15M-1 14.8H10.6M17.4 14.8H29"),
    "y": (30, "M4.6 15L14 38M23.4 15L12.6 43Q10 50 2.6 48M-1 14.8H10.6M17.4 14.8H29"),
}


def words(text: str, x: float, y: float, height: float, colour: str, pen: float) -> str:
    """One line centred on x, with the top of its capitals at y."""
    letters = []
    cursor = 0.0
    for letter in text:
        advance, stroke = LETTERS[letter]
        # The rank A is drawn around its middle, the other letters from their left edge.
        letters.append(path(stroke, transform=at(cursor + (16.6 if letter == "A" else 0), 0)))
        cursor += advance
    scale = height / 40
    return group(
        *letters,
        fill="none",
        stroke=colour,
        stroke_width=pen,
        stroke_miterlimit=2,
        transform=at(x - cursor * scale / 2, y, scale),
    )
