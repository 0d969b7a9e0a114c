"""Source of the cards, backs and icons in static/img.

`python -m tools.art` writes the SVG files and `python -m tools.art.pictures` renders the PNG files.
"""

from pathlib import Path

IMG = Path(__file__).resolve().parents[2] / "static" / "img"
