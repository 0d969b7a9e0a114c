"""Render the home-screen icons and the link preview with Chromium."""

import base64

from playwright.sync_api import Page, sync_playwright

from tools.art import IMG, png
from tools.art.aces import gilded_spade
from tools.art.backs import ruby
from tools.art.lettering import words
from tools.art.palette import BLACK, FELT, GOLD, PAPER, RED
from tools.art.sprite import sprite
from tools.art.svg import at, document, group, tag, use
from tools.harness import chromium


def card(face: str, transform: str, colour: str = BLACK) -> str:
    """A card centred on the origin. Its shadow is stepped, as a blur compresses badly."""
    shadow = (
        tag(
            "rect",
            x=-spread,
            y=spread * 0.2 - 0.4,
            width=100 + 2 * spread,
            height=140.6 + 1.4 * spread,
            rx=8 + spread,
            opacity=0.1,
        )
        for spread in (0.4, 1.2)
    )
    paper = tag("rect", width=100, height=140, rx=8, fill=PAPER)
    return group(*shadow, paper, face, color=colour, transform=transform + "translate(-50 -70)")


def back() -> str:
    data = base64.b64encode(ruby().encode()).decode()
    return tag("image", href=f"data:image/svg+xml;base64,{data}", width=100, height=140)


def app_icon(corner: float, scale: float) -> str:
    spade = group(gilded_spade(), transform=at(50, 70, 0.84))
    cards = card(back(), at(-25, 0, 0.97, -13)) + card(spade, at(22, 2, 1, 8))
    return document(
        tag("rect", width=256, height=256, rx=corner, fill=FELT),
        group(cards, transform=at(132, 127, scale)),
        box="0 0 256 256",
    )


def preview() -> str:
    faces = [(back(), BLACK)] + [
        (use(code), RED if code[1] in "DH" else BLACK) for code in ("JC", "QH", "KS", "AS")
    ]
    hand = [
        card(face, at(600, 1960, 1, 6.7 * (place - 2)) + at(0, -1560, 2.1), colour)
        for place, (face, colour) in enumerate(faces)
    ]
    return document(
        tag("rect", width=1200, height=630, fill=FELT),
        tag("circle", cx=600, cy=1960, r=1560, fill="#000", opacity=0.14),
        words("Solitaire", 600, 48, 100, PAPER, 5.6),
        words("A fair deal every day", 600, 178, 36, GOLD, 4.8),
        *hand,
        sprite(),
        box="0 0 1200 630",
    )


PIXELS = """async ([picture, width, height]) => {
    const image = new Image(width, height);
    image.src = "data:image/svg+xml," + encodeURIComponent(picture);
    await image.decode();
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
}"""


def render(page: Page, picture: str, width: int, height: int) -> bytes:
    rgba = base64.b64decode(page.evaluate(PIXELS, [picture, width, height]))
    return png.encode(rgba, width, height, colours=160)


def main() -> None:
    pictures = {
        # iOS rounds the corners itself, and a maskable icon may be cut to a circle 80% across.
        "icon-180.png": (app_icon(0, 1.2), 180, 180),
        "icon-192.png": (app_icon(56, 1.22), 192, 192),
        "icon-512.png": (app_icon(56, 1.22), 512, 512),
        "icon-maskable-512.png": (app_icon(0, 0.93), 512, 512),
        "preview.png": (preview(), 1200, 630),
    }
    with sync_playwright() as playwright:
        page = chromium.launch(playwright, args=[]).new_page()
        for name, (picture, width, height) in pictures.items():
            (IMG / name).write_bytes(render(page, picture, width, height))


if __name__ == "__main__":
    main()
