"""A player's settings. Only those that they have chosen are stored."""

from dataclasses import dataclass
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

GRADES = {
    "easy": _("Easy"),
    "medium": _("Medium"),
    "hard": _("Hard"),
    "expert": _("Expert"),
    "any": pgettext_lazy("difficulty", "Mixed"),
}
DRAWS = {1: _("Draw 1"), 3: _("Draw 3")}
VARIANTS = {
    "standard": pgettext_lazy("rules", "Standard"),
    "p3": _("3 passes"),
    "p1": _("1 pass"),
    "vegas": _("Vegas"),
}
CHOICES: dict[str, dict[Any, Any]] = {
    "kind": {"winnable": "", "random": ""},
    "draw": DRAWS,
    "variant": VARIANTS,
    "grade": GRADES,
    "theme": {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")},
    "felt": {"green": _("Green"), "blue": _("Blue"), "wine": _("Red"), "slate": _("Grey")},
    "back": {"ruby": _("Red"), "ocean": _("Blue"), "forest": _("Green"), "midnight": _("Night")},
}
PLAY_SWITCHES = {
    "auto_home": _("Move cards to the foundations for me, when it is safe"),
    "auto_finish": _("Finish for me when all the piles are face up"),
}
LOOK_SWITCHES = {
    "large_faces": _("Big numbers"),
    "four_colour": _("A colour for each suit"),
    "left_handed": _("Left-handed"),
    "low_stock": _("Stock at the bottom"),
    "show_score": _("Show score and moves"),
    "show_clock": _("Show clock"),
    "sound": _("Sound"),
    "haptics": _("Vibration"),
}
SWITCHES = {
    **PLAY_SWITCHES,
    **LOOK_SWITCHES,
    "simple": _("Large and simple"),
    # Translators: A switch, shown only where the "rank letters" are not J Q K. Name your own.
    "local_ranks": _("Local letters on the cards, instead of J, Q and K"),
    "shortcuts": _("Keyboard shortcuts with letters"),
    "listed": _("Show me on the leaderboard"),
}
SIMPLE_GAME = {"kind": "winnable", "grade": "easy", "variant": "standard"}
"""What the simple table deals. The player's own choice is kept for when they leave it."""


@dataclass(frozen=True)
class Preferences:
    kind: str = "winnable"
    draw: int = 1
    theme: str = "auto"
    felt: str = "green"
    back: str = "ruby"
    left_handed: bool = False
    low_stock: bool = False
    four_colour: bool = False
    sound: bool = False
    show_score: bool = True
    show_clock: bool = True
    shortcuts: bool = True
    time_zone: str = ""
    """Empty to follow the browser."""
    grade: str = "easy"
    auto_home: bool = False
    auto_finish: bool = False
    large_faces: bool = False
    haptics: bool = True
    simple: bool = False
    variant: str = "standard"
    language: str = ""
    """Empty to follow the browser."""
    local_ranks: bool = True


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})
