"""Write pixels as an indexed PNG, which for flat art is far smaller than a screenshot."""

import io
import struct
from collections import Counter
from math import dist

from PIL import Image

Colour = tuple[int, ...]


def reduce(counts: Counter[Colour], size: int) -> tuple[list[Colour], dict[Colour, int]]:
    """A palette and each colour's place in it, built by adding the worst-served colour in turn."""
    palette: list[Colour] = []
    nearest: dict[Colour, int] = {}
    error = dict.fromkeys(counts, 1000.0)
    while len(palette) < min(size, len(counts)):
        chosen = max(counts, key=lambda colour: counts[colour] * error[colour] ** 2)
        for colour in counts:
            if (distance := dist(colour, chosen)) < error[colour]:
                error[colour], nearest[colour] = distance, len(palette)
        palette.append(chosen)
    return palette, nearest


def encode(rgba: bytes, width: int, height: int, colours: int) -> bytes:
    """Pillow's own palettes for pictures with transparency shift the flat colours."""
    pixels = list(struct.iter_unpack("4B", rgba))
    palette, nearest = reduce(Counter(pixels), colours)
    image = Image.frombytes("P", (width, height), bytes(nearest[pixel] for pixel in pixels))
    image.putpalette(b"".join(map(bytes, palette)), "RGBA")
    image.save(file := io.BytesIO(), "PNG", optimize=True)
    return file.getvalue()
