"""Small helpers that write SVG with presentation attributes only."""

import re
from dataclasses import dataclass

Point = tuple[float, float]


def num(value: float) -> str:
    text = f"{round(value, 3) + 0.0:g}"
    return re.sub(r"^(-?)0\.", r"\1.", text)


def tag(name: str, *children: str, **attributes: str | float | None) -> str:
    """An element. Underscores in attribute names become hyphens, and None leaves one out."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else num(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def document(*children: str, box: str | None = None) -> str:
    return tag("svg", *children, xmlns="http://www.w3.org/2000/svg", viewBox=box) + "\n"


def group(*children: str, **attributes: str | float | None) -> str:
    return tag("g", *children, **attributes)


def use(name: str, **attributes: str | float | None) -> str:
    return tag("use", href=f"#{name}", **attributes)


def path(d: str, fill: str | None = None, **attributes: str | float | None) -> str:
    return tag("path", d=d.replace(" -", "-"), fill=fill, **attributes)


def line(d: str, colour: str | None = None, width: float | None = None) -> str:
    return path(d, "none", stroke=colour, stroke_width=width)


def at(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A transform that puts a shape's origin at (x, y)."""
    return (
        f"translate({num(x)} {num(y)})"
        + (f"scale({num(scale)})" if scale != 1 else "")
        + (f"rotate({num(turn)})" if turn else "")
    )


def disc(x: float, y: float, radius: float) -> str:
    """Path data for a circle, so that many can share one element."""
    r, across = num(radius), num(2 * radius)
    return f"M{num(x - radius)} {num(y)}a{r} {r} 0 0 0 {across} 0a{r} {r} 0 0 0-{across} 0"


def dots(points: str, colour: str, size: float) -> str:
    """Round dots at "x y, x y, ...", drawn as line caps because that takes the fewest bytes."""
    return line("".join(f"M{point.strip()}h0" for point in points.split(",")), colour, size)


@dataclass(frozen=True)
class Step:
    """One absolute M, L, Q or C command."""

    command: str
    points: tuple[Point, ...]

    def __str__(self) -> str:
        return self.command + " ".join(f"{num(x)} {num(y)}" for x, y in self.points)

    def reflected(self) -> "Step":
        return Step(self.command, tuple((-x, y) for x, y in self.points))


def steps(d: str) -> list[Step]:
    found = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", d):
        if command not in "MLQCZ":
            raise ValueError(f"cannot reflect the {command} command in {d!r}")
        values = [float(value) for value in text.split()]
        found.append(Step(command, tuple(zip(values[::2], values[1::2], strict=True))))
    return found


def pair(d: str) -> str:
    """Path data together with its reflection in x = 0."""
    return d + "".join(str(step.reflected()) for step in steps(d))


def whole(half: str) -> str:
    """The closed outline of a shape that is symmetric in x = 0, from one half of it."""
    forward = steps(half)
    end = forward[-1].points[-1]
    back = [Step("L", (end,))] if end[0] else []
    for index in range(len(forward) - 1, 0, -1):
        step, start = forward[index], forward[index - 1].points[-1]
        back.append(Step(step.command, (*step.points[-2::-1], start)))
    return half + "".join(str(step.reflected()) for step in back) + "Z"


def arch(half: str) -> str:
    """Like `whole`, for a half that ends on x = 0, but with no outline across the base."""
    return whole(half).removesuffix("Z")
