"""Turns a sentence's code and values into words."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import Any, Self

from games.wording import cards
from games.wording.translation import gettext, ngettext, number

Part = tuple[str, dict[str, Any]]
"""A sentence's code and its values, which are plain JSON."""

_CARD_VALUES: dict[str, Callable[[Any], str]] = {
    "card": cards.the_symbol,
    "other": cards.the_symbol,
    "name": cards.the_name,
    "kind": cards.colour_and_rank,
    "cards": lambda several: " ".join(map(cards.card_symbol, several)),
}
"""Values with these names are cards."""


class Text(str):
    """Sentences in the active language. Store `parts`, and `Text(parts)` words them again."""

    parts: list[Part]

    def __new__(cls, parts: Iterable[Sequence[Any]] = ()) -> Self:
        listed = [(code, values) for code, values in parts]
        words = " ".join(_worded(*part) for part in listed)
        text = super().__new__(cls, words.replace("。 ", "。"))  # That full stop has its own space.
        text.parts = listed
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, (self.parts,)

    def without(self, *sentences: "Sentence") -> "Text":
        codes = {each.code for each in sentences}
        return Text(part for part in self.parts if part[0] not in codes)


class Sentence(Enum):
    """A table of sentences. Call one with its values. A plural goes by the value `count`."""

    @property
    def code(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __call__(self, **values: Any) -> Text:
        return Text([(self.code, values)])


def paragraph(*texts: Text | None) -> Text:
    return Text(part for text in texts if text for part in text.parts)


def _worded(code: str, values: dict[str, Any]) -> str:
    table, name = code.split(".")
    english = next(each for each in Sentence.__subclasses__() if each.__name__ == table)[name].value
    words = gettext(english) if isinstance(english, str) else ngettext(*english, values["count"])  # type: ignore[call-arg]
    # In a catalogue {card:2} is written {card}[2], which gettext's own checks accept.
    words = re.sub(r"}\[(\d)]", r":\1}", words)
    sentence = words.format_map({key: _value(key, value) for key, value in values.items()})
    return sentence[0].upper() + sentence[1:]


def _value(key: str, value: Any) -> Any:
    if key in _CARD_VALUES:
        return _CARD_VALUES[key](value)
    return number(value) if isinstance(value, int) else value
