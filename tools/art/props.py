"""What the courts hold. Each stands on x = 0 and is gripped at y = 56."""

from tools.art.ornaments import badge, pearls
from tools.art.palette import BRASS, GOLD, LEAF, LIPS, ROSE, STEEL, SUIT, TEAL, WHITE, WOOD
from tools.art.svg import at, disc, dots, group, line, pair, path, whole


def staff(top: float, fill: str, bottom: float = 65) -> str:
    return path(f"M-1 {top}H1V{bottom}H-1Z", fill)


def stem() -> str:
    leaves = "M0 49Q0 42 6.4 41Q6.6 47.6 0 49M0 46Q-5.6 45 -5.4 39.6Q0 40.6 0 46"
    return path("M-.7 34H.7V64H-.7Z" + leaves, LEAF)


def sword() -> str:
    return (
        path(whole("M0 21L2.7 26L2.5 50"), STEEL)
        + line("M0 26V48", "#8b98ab")
        + staff(50, GOLD, 62)
        + path(whole("M0 49L5 49L7 47.4Q8.4 51.8 4.6 51.8"), GOLD)
        + pearls("0 62.6", 1.8, GOLD)
    )


def sceptre() -> str:
    return (
        staff(34, GOLD)
        + path(whole("M0 27.4C3 22 9 25.6 6.4 31Q4.6 34.4 0 38"), GOLD)
        + badge("H", 0, 31, 8.4)
        + pearls("0 39, 0 48, 0 65", 1.6, GOLD)
    )


def axe() -> str:
    return (
        staff(26, WOOD)
        + path("M1 31Q5 31 7 26.4C12 30 12 39 7 42.6Q5 38 1 38ZM-1 32L-6 34.5L-1 37Z", STEEL)
        + line("M7.6 29.4Q10.2 34.5 7.6 39.6", WHITE, 0.9)
        + path("M-1.8 30H1.8V39H-1.8Z" + whole("M0 20L2 25L0 28"), GOLD)
    )


def orb() -> str:
    return (
        path(whole("M0 32L1.6 32L1 35L3.8 34.4L3.8 37.6L1 37L1.4 42"), GOLD)
        + path(disc(0, 47.4, 6.4), TEAL)
        + path("M-6.4 46.4H-1.2V41H1.2V46.4H6.4V48.8H-6.4Z", GOLD)
        + line("M-4.4 44.6Q-3.8 43.4 -2.8 42.9", WHITE, 0.8)
    )


def lily() -> str:
    return (
        stem()
        + path(whole("M0 24Q5.4 30 0 38"), WHITE)
        + path(pair("M0 38.4C0 31 4 26.6 8 29.4C4.4 31 6 37.4 0 38.4"), WHITE)
        + line("M0 28.6V33", GOLD, 1)
    )


def rose() -> str:
    petals = "M0 26.6Q3.6 25.6 4.8 29Q8 31.6 5.6 35Q5.4 39 1.4 38.6L0 39"
    return (
        stem()
        + path(whole(petals), LIPS)
        + line(
            "M0 32.8c-2 -.6 -.6 -3 1.2 -2.2c2.6 1.4 1 5 -1.8 4.6c-3.6 -.6 -3.8 -5 -1 -6.2"
            "M3.8 34q-.6 3 -3.6 3",
            ROSE,
            0.7,
        )
    )


def mirror() -> str:
    return (
        staff(42, GOLD)
        + path(whole("M0 27.6C8.4 28 8.4 43 0 45"), GOLD)
        + path(whole("M0 30C5.4 30.4 5.4 41 0 42.4"), "#cfe7f3")
        + line("M-2 36L1.4 32.6M-1 38.6L2.2 35.4", WHITE, 0.9)
        + pearls("0 26.6, 0 46, 0 65", 1.3)
    )


def daisy() -> str:
    petal = whole("M0 0C4 -4 2 -7 0 -7")
    petals = (path(petal, transform=f"rotate({turn})") for turn in range(0, 360, 45))
    flower = group(*petals, fill=WHITE, stroke_width=0.45, transform=at(1, 32))
    return stem() + flower + pearls("1 32", 2.1, GOLD)


def spear() -> str:
    return (
        staff(28, WOOD, 66)
        + path("M1 33Q7 32 14 35.4L9 38L13 42.6Q7 40.4 1 42Z", SUIT)
        + path(whole("M0 19Q1.4 23 3.4 26Q3 28.6 0 30"), STEEL)
        + line("M0 20V29", "#8b98ab")
        + pearls("0 30.6", 1.5, GOLD)
    )


def letter() -> str:
    return group(
        path("M-8.4 -6H8.4V6H-8.4Z", WHITE),
        line("M-8.4 -6L0 1L8.4 -6M-8.4 6L-2.6 -1M8.4 6L2.6 -1", width=0.45),
        badge("H", 0, 0.6, 5.6),
        transform=at(1.6, 47.6, 1, 10),
    )


def trumpet() -> str:
    return (
        path("M1 37H10.6V49L6 46L1 49Z", SUIT)
        + badge("D", 6, 41.6, 5.6, GOLD)
        + path(whole("M0 27L6 27Q1.2 31 1 40L.8 64L2 66"), GOLD)
        + path(whole("M0 25.6C8 25.6 8 28.4 0 28.4"), BRASS)
    )


def arrow() -> str:
    return (
        path(whole("M0 42L3.6 44.6L3.6 51L0 48.4"), WHITE)
        + path("M-.8 28H.8V65H-.8Z", WOOD)
        + path(whole("M0 20L4 30.4L0 28.4"), STEEL)
        + dots("0 31.6, 0 40.6", GOLD, 1.8)
    )


PROPS = {
    "KS": sword,
    "KH": sceptre,
    "KD": axe,
    "KC": orb,
    "QS": lily,
    "QH": rose,
    "QD": mirror,
    "QC": daisy,
    "JS": spear,
    "JH": letter,
    "JD": trumpet,
    "JC": arrow,
}
