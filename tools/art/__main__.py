"""Write every SVG file to static/img."""

from tools.art import IMG
from tools.art.backs import backs
from tools.art.icon import icon
from tools.art.sprite import sprite


def files() -> dict[str, str]:
    return {"cards.svg": sprite(), "icon.svg": icon(), **backs()}


if __name__ == "__main__":
    IMG.mkdir(parents=True, exist_ok=True)
    for name, content in files().items():
        (IMG / name).write_text(content, encoding="utf-8", newline="\n")
