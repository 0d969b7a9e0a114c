"""The four card backs. Ornament keeps clear of the top edge, which repeats down a pile."""

from tools.art.palette import PAPER
from tools.art.svg import at, disc, document, group, line, pair, path, tag, use, whole

GILT = "#f2d391"


def panel(inset: float, radius: float, fill: str, **attributes: str | float) -> str:
    width, height = 100 - 2 * inset, 140 - 2 * inset
    return tag(
        "rect", x=inset, y=inset, width=width, height=height, rx=radius, fill=fill, **attributes
    )


def back(
    light: str, dark: str, trim: str, size: tuple[float, float], tile: str, emblem: str
) -> str:
    """A lit ground, a tile centred on the card and an emblem drawn around the origin."""
    width, height = size
    glow = tag("stop", stop_color=light) + tag("stop", offset=1, stop_color=dark)
    return document(
        tag("radialGradient", glow, id="glow", r=0.75),
        tag(
            "pattern",
            tile,
            id="tile",
            x=50,
            y=70,
            width=width,
            height=height,
            patternUnits="userSpaceOnUse",
        ),
        panel(0, 8, PAPER),
        panel(3.5, 5, "url(#glow)"),
        panel(8, 2, "url(#tile)", stroke=trim, stroke_width=0.7, stroke_opacity=0.6),
        group(emblem, transform=at(50, 70)),
        box="0 0 100 140",
    )


def rosette(name: str, petal: str, count: int) -> str:
    copies = (use(name, transform=f"rotate({360 * n / count:g})") for n in range(1, count))
    return group(petal, id=name) + "".join(copies)


def medallion(radius: float, fill: str, trim: str) -> str:
    return (
        tag("circle", r=radius + 2, fill=fill)
        + tag("circle", r=radius, fill="none", stroke=trim, stroke_width=1.1)
        + tag("circle", r=radius - 2.2, fill="none", stroke=trim, stroke_width=0.4)
    )


def ruby() -> str:
    """A trellis and a rose window."""
    tile = line("M0 0L12 16M12 0L0 16", "#e8747a", 0.45) + path(
        "M6 -2l1.5 2l-1.5 2l-1.5 -2zM6 14l1.5 2l-1.5 2l-1.5 -2z"
        "M0 6l1.5 2l-1.5 2l-1.5 -2zM12 6l1.5 2l-1.5 2l-1.5 -2z",
        "#de5b64",
    )
    frame = whole("M0 -41C5 -30 14 -28 20 -21Q29 -11 29 0Q29 11 20 21C14 28 5 30 0 41")
    petal = (
        path(whole("M0 -21Q7.5 -13 0 -5"), PAPER)
        + path(whole("M0 -20Q2.8 -16.5 0 -12.5"), GILT, transform="rotate(22.5)")
        + line("M0 -8V-15", "#a3182b", 0.6)
    )
    emblem = (
        path(frame, "#961426", stroke=GILT, stroke_width=1.1)
        + path(frame, "none", stroke=GILT, stroke_width=0.45, transform="scale(.9)")
        + rosette("petal", petal, 8)
        + path(disc(0, 0, 3) + whole("M0 -31L2 -27.5L0 -24") + whole("M0 31L2 27.5L0 24"), GILT)
    )
    return back("#c92a3a", "#9c1629", GILT, (12, 16), tile, emblem)


def ocean() -> str:
    """Wave scales and a compass rose."""
    scales = "M0 8a8 8 0 0 1 16 0M-8 16a8 8 0 0 1 16 0a8 8 0 0 1 16 0"
    ripples = "M3 8a5 5 0 0 1 10 0M-5 16a5 5 0 0 1 10 0M11 16a5 5 0 0 1 10 0"
    tile = line(scales, "#74b6e6", 0.6) + line(ripples, "#5a9fd8", 0.45)
    point = path("M0 -31L4.4 -4.4L0 0Z", PAPER) + path("M0 -31L-4.4 -4.4L0 0Z", "#8cc4ec")
    minor = path("M13 -13L6 0L0 -6Z", GILT)
    ticks = tag(
        "circle",
        r=18.5,
        fill="none",
        stroke="#8cc4ec",
        stroke_width=1.6,
        stroke_dasharray=".5 3.132",
    )
    emblem = (
        medallion(24, "#134a8a", PAPER)
        + ticks
        + rosette("minor", minor, 4)
        + rosette("point", point, 4)
        + tag("circle", r=2.4, fill=GILT, stroke="#134a8a")
    )
    return back("#2478c4", "#17559c", PAPER, (16, 16), tile, emblem)


def forest() -> str:
    """Sprigs around a tree that grows both ways."""
    sprig = "M0 0q-5 -1 -5 -6q5 1 5 6q5 -1 5 -6q-5 1 -5 6"
    tile = group(
        path(sprig, id="sprig", transform="translate(7 7)"),
        *(use("sprig", x=x, y=8) for x in (-7, 7)),
        fill="#4a9a68",
        opacity=0.7,
    )
    frame = whole("M0 -44C16 -33 25 -18 25 0C25 18 16 33 0 44")
    leaves = pair(
        "M1 -5Q5 -15 17 -13Q13 -3 1 -5M1 -13Q3 -23 13 -23Q11 -13 1 -13"
        "M1 -21Q1 -29 8 -30Q8 -22 1 -21"
    )
    branch = path(leaves + whole("M0 -37Q4 -32 0 -27"), GILT) + line("M0 0V-28", GILT, 0.8)
    emblem = (
        path(frame, "#0f4029", stroke=GILT, stroke_width=1.1)
        + rosette("branch", branch + path(disc(16, 0, 1.6) + disc(10, 0, 1.1), PAPER), 2)
        + tag("circle", r=2.6, fill=PAPER)
    )
    return back("#256f45", "#154d30", GILT, (14, 16), tile, emblem)


def midnight() -> str:
    """Stars and a crescent moon."""

    def star(x: float, y: float, r: float) -> str:
        return f"M{x} {y - r}q0 {r} {r} {r}q-{r} 0 -{r} {r}q0 -{r} -{r} -{r}q{r} 0 {r} -{r}"

    tile = path(star(7, 7.75, 2.5), GILT, opacity=0.7) + path(
        "".join(disc(x, y, 0.6) for x in (0, 14) for y in (0, 15.5)), "#8d92d8"
    )
    rays = "".join(
        tag(
            "circle",
            r=r,
            fill="none",
            stroke=GILT,
            stroke_width=width,
            stroke_dasharray=".6 9.4",
            pathLength=360,
            stroke_dashoffset=offset,
        )
        for r, width, offset in ((26, 8, 0.3), (24, 4, 5.3))
    )
    emblem = (
        tag("circle", r=33.3, fill="#292c66")
        + rays
        + medallion(20, "#191b45", GILT)
        + path("M3 -13.2A13.5 13.5 0 1 0 12.4 5.4A10.6 10.6 0 0 1 3 -13.2", GILT)
        + path(star(7, -4, 5), PAPER)
    )
    return back("#2f3274", "#191b45", GILT, (14, 15.5), tile, emblem)


def backs() -> dict[str, str]:
    return {f"back-{draw.__name__}.svg": draw() for draw in (ruby, ocean, forest, midnight)}
