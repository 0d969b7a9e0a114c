"""A player's settings. Only those that they have chosen are stored."""

from dataclasses import dataclass
from functools import cache
from zoneinfo import available_timezones

CHOICES: dict[str, list[tuple[str | int, str]]] = {
    "kind": [("winnable", "Winnable"), ("random", "Random")],
    "draw": [(1, "Draw 1"), (3, "Draw 3")],
    "grade": [(grade, grade.title()) for grade in ("easy", "medium", "hard", "expert", "any")],
    "theme": [("auto", "Auto"), ("light", "Light"), ("dark", "Dark")],
    "felt": [("green", "Green"), ("blue", "Blue"), ("wine", "Wine"), ("slate", "Slate")],
    "back": [("ruby", "Ruby"), ("ocean", "Ocean"), ("forest", "Forest"), ("midnight", "Midnight")],
}
PLAY_SWITCHES = {
    "low_stock": "Stock at the bottom on a phone",
    "auto_home": "Safe cards go home by themselves",
    "auto_finish": "Finish by itself",
    "large_faces": "Large-index cards",
}
SWITCHES = PLAY_SWITCHES | {
    "left_handed": "Left-handed",
    "four_colour": "Four-colour pack",
    "sound": "Sound",
    "haptics": "Vibration",
    "show_score": "Show score and moves",
    "show_clock": "Show clock",
    "shortcuts": "Letter-key shortcuts",
}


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


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})
