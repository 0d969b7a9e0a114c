"""Lay out the three faces of each card on a sheet of 100 by 140."""

from tools.art import aces, courts
from tools.art.glyphs import COURT_LETTERS, HALF_WIDTHS, RANKS, SUITS
from tools.art.ornaments import badge
from tools.art.palette import SUIT
from tools.art.svg import Point, at, document, group, num, path, tag, use

HALF_TURN = "rotate(180 50 70)"
LEFT, MIDDLE, RIGHT = 33, 50, 67


def rows(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (LEFT, RIGHT)]


def column(*heights: float) -> list[Point]:
    return [(MIDDLE, y) for y in heights]


# Pips start below y = 26, so a covered card shows nothing but its rank and suit.
PIPS = {
    "2": column(37, 103),
    "3": column(37, 70, 103),
    "4": rows(37, 103),
    "5": rows(37, 103) + column(70),
    "6": rows(37, 70, 103),
    "7": rows(37, 70, 103) + column(53.5),
    "8": rows(37, 70, 103) + column(53.5, 86.5),
    "9": rows(35.5, 58.5, 81.5, 104.5) + column(70),
    "T": rows(35.5, 58.5, 81.5, 104.5) + column(47, 93),
}


def suit_at(suit: str, x: float, y: float, size: float) -> str:
    return badge(suit, x, y, size)


def rank_at(rank: str, x: float, top: float, across: float, down: float) -> str:
    """Stretching a rank sideways widens its pen too, which gives it thick and thin strokes."""
    return use(f"r{rank}", transform=f"matrix({num(across)} 0 0 {num(down)} {num(x)} {num(top)})")


def glyph(rank: str) -> str:
    """A court card has every language's letter, and static/css/base/ranks.css inks one."""
    if rank not in "JQK":
        return path(RANKS[rank], "none", id=f"r{rank}", stroke=SUIT, stroke_miterlimit=2)
    letters = (
        path(
            each[rank],
            "none",
            stroke=f"var(--{name}-ranks,{SUIT if name == 'english' else 'none'})",
        )
        for name, each in COURT_LETTERS.items()
    )
    return group(*letters, id=f"r{rank}", stroke_miterlimit=2)


def shared() -> list[str]:
    """Parts that many faces refer to."""
    parts = []
    for suit, outline in SUITS.items():
        corners = suit_at(suit, 12.5, 31.5, 10.5) + suit_at(suit, 86.5, 14.5, 15)
        parts += [
            path(outline, SUIT, id=suit, stroke="none"),
            tag("symbol", use(suit, x=50, y=50), id=f"suit-{suit}", viewBox="0 0 100 100"),
            use(suit, id=f"pip{suit}", transform="scale(.21)"),
            use(suit, id=f"pip{suit}-tight", transform="scale(.182)"),
            group(corners, group(corners, transform=HALF_TURN), id=f"corners{suit}"),
            use(suit, id=f"top{suit}", transform=at(78, 19.8, 0.305)),
            use(suit, id=f"big{suit}", transform=at(50, 89, 0.72)),
            use(suit, id=f"side{suit}", transform=at(24, 63, 0.36)),
        ]
    for rank in RANKS:
        small = (
            rank_at(rank, 13.6, 5.5, 0.48, 0.46)
            if rank == "T"
            else rank_at(rank, 12.5, 5.5, 0.52, 0.46)
        )
        wide = 0.94 if rank == "T" else 1.0
        large = rank_at(rank, 7 + HALF_WIDTHS[rank] * wide, 4.8, wide, 0.75)
        parts += [
            glyph(rank),
            group(small, group(small, transform=HALF_TURN), id=f"index{rank}", stroke_width=6.4),
            group(large, id=f"large{rank}", stroke_width=7.3),
        ]
    return parts


def pip(name: str, x: float, y: float) -> str:
    if y > 70:
        return use(name, x=100 - x, y=140 - y, transform=HALF_TURN)
    return use(name, x=x, y=y)


def picture(rank: str, suit: str) -> str:
    if rank in PIPS:
        name = f"pip{suit}-tight" if rank in "9T" else f"pip{suit}"
        return "".join(pip(name, x, y) for x, y in PIPS[rank])
    return aces.ace(suit) if rank == "A" else courts.figure(rank + suit)


def full(rank: str, suit: str) -> str:
    return group(picture(rank, suit), use(f"index{rank}"), use(f"corners{suit}"), id=rank + suit)


def compact(rank: str, suit: str) -> str:
    below = courts.bust(rank + suit) if rank in "JQK" else use(f"big{suit}")
    return group(use(f"large{rank}"), use(f"top{suit}"), below, id=f"{rank}{suit}-compact")


def fan(rank: str, suit: str) -> str:
    return group(use(f"large{rank}"), use(f"top{suit}"), use(f"side{suit}"), id=f"{rank}{suit}-fan")


def sprite() -> str:
    faces = [face(rank, suit) for face in (full, compact, fan) for rank in RANKS for suit in SUITS]
    parts = [*shared(), *aces.shared(), *courts.shared(), *faces]
    # Without `display`, Chromium styles every face where it is defined, which doubles the loading.
    return document(tag("defs", "\n", *(part + "\n" for part in parts), display="none"))
