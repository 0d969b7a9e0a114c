"""gettext for code that cannot import Django."""

from collections.abc import Callable
from gettext import NullTranslations
from typing import Any

_translations: Any = NullTranslations()
_number: Callable[[int], str] = "{:,}".format


def use(translations: Any, number: Callable[[int], str]) -> None:
    """`translations` has gettext, ngettext and pgettext. The site passes Django's."""
    global _translations, _number
    _translations, _number = translations, number


def gettext(message: str) -> str:
    return str(_translations.gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return str(_translations.ngettext(singular, plural, count))


def pgettext(context: str, message: str) -> str:
    return str(_translations.pgettext(context, message))


def number(value: int) -> str:
    return _number(value)


# These only mark text for the catalogue. It is translated when it is used.


def gettext_noop(message: str) -> str:
    return message


def ngettext_noop(singular: str, plural: str) -> tuple[str, str]:
    return singular, plural


def pgettext_noop(context: str, message: str) -> tuple[str, str]:
    return context, message
