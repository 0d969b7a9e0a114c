"""Where a scene's cards lie in its picture, in the units of the card sprite."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine import FOUNDATIONS, PILES, STOCK, WASTE, Card, Place
from guide.scenes import Scene

WIDTH, HEIGHT = 100, 140
MARGIN = 18
DOWN_STEP, UP_STEP, FAN_STEP = 15, 40, 48
# Any more columns, and a phone is too narrow for the full faces.
MOST_FULL_COLUMNS = 4
_LETTER_WIDTH = 16


class Box(NamedTuple):
    x: int
    y: int
    height: int = HEIGHT


class Laid(NamedTuple):
    box: Box
    face: Card | None
    fanned: bool = False
    """Covered from the right by the next card of the waste."""


class Caption(NamedTuple):
    text: str
    x: int
    y: int


def _half_width(text: str) -> int:
    return len(text) * _LETTER_WIDTH // 2


class Layout:
    """The table as the site lays it, closed up over the places that the scene leaves out."""

    def __init__(self, scene: Scene) -> None:
        piles = [place for place in scene.places if place in PILES]
        homes = [place for place in scene.places if place in FOUNDATIONS]
        stock_columns = 0 if STOCK not in scene.places else 2 if scene.fan == 1 else 3
        columns = max(len(piles), len(homes) + stock_columns)
        self.wide = columns > MOST_FULL_COLUMNS
        self.compact = self.wide or (STOCK in scene.places and not piles)
        self._pitch = WIDTH + (10 if self.wide else 16)
        self._label_height = 34 if self.wide else 22
        self._scene = scene

        top = MARGIN + self._label_height
        self.slots = {place: Box(self._x(column), top) for column, place in enumerate(homes)}
        if STOCK in scene.places:
            self.slots[WASTE] = Box(self._x(columns - 2), top)
            self.slots[STOCK] = Box(self._x(columns - 1), top)
        below = top + HEIGHT + (52 if self.wide else 26) if self.slots else MARGIN
        self.slots |= {place: Box(self._x(column), below) for column, place in enumerate(piles)}

        self.cards = {place: self._lay(place) for place in self.slots}
        self.width = self._x(columns - 1) + WIDTH + MARGIN
        self.height = max(self.top_of(place).y for place in self.slots) + HEIGHT + MARGIN

    def top_of(self, place: Place) -> Box:
        return self.cards[place][-1].box if self.cards[place] else self.slots[place]

    def around(self, place: Place, size: int) -> Box:
        """The box that holds the top `size` cards of a pile, or the top card of anything else."""
        last = self.top_of(place)
        first = self.cards[place][-size].box if place in PILES else last
        return first._replace(height=last.y - first.y + HEIGHT)

    def labels(self) -> list[Caption]:
        y = MARGIN + self._label_height // 2 - 6
        labels, right = [], self.width
        # A long word moves away from the picture's edge or from the word before it.
        for place, text in ((STOCK, _("Stock")), (WASTE, _("Waste"))):
            if place in self.slots:
                half = _half_width(text)
                x = max(half, min(self.slots[place].x + WIDTH // 2, right - half))
                labels.append(Caption(text, x, y))
                right = x - half - _LETTER_WIDTH
        if homes := [box.x for place, box in self.slots.items() if place in FOUNDATIONS]:
            text = _("Foundations")
            x = max(_half_width(text), (homes[0] + homes[-1] + WIDTH) // 2)
            labels.append(Caption(text, x, y))
        # An arrow that comes down from a foundation would strike this one out.
        if self.wide and not any(each.effect.source in FOUNDATIONS for each in self._scene.arrows):
            labels.append(Caption(_("Piles"), self.width // 2, self.slots[0].y - 23))
        return labels

    def _x(self, column: int) -> int:
        return MARGIN + column * self._pitch

    def _lay(self, place: Place) -> list[Laid]:
        faces, (x, y, _height) = self._scene.places[place], self.slots[place]
        if place in PILES:
            laid = []
            for face in faces:
                laid.append(Laid(Box(x, y), face))
                y += DOWN_STEP if face is None else UP_STEP
            return laid
        showing = faces[-self._scene.fan :] if place == WASTE else faces[-1:]
        return [
            Laid(Box(x - behind * FAN_STEP, y), face, fanned=behind > 0)
            for behind, face in zip(reversed(range(len(showing))), showing, strict=True)
        ]
