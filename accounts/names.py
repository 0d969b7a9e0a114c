"""What a public name may be, and which names read alike."""

import hashlib
import unicodedata
from functools import cache

import confusable_homoglyphs
import regex
from confusable_homoglyphs.utils import load
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.utils import translation
from django.utils.translation import gettext_lazy as _

LONGEST_NAME = 30
TAKEN = _("That name is taken.")
TOO_ALIKE = _("That name looks too much like the name of another player. Choose a different one.")
RESERVED = (_("Guest"), _("You"), _("Your friend"))
"""What the pages call players who have no name to show."""

EDITION = f"1 {unicodedata.unidata_version} {confusable_homoglyphs.__version__} {regex.__version__}"
"""All that `likenesses` depends on. Raise the first number when its own rules change."""

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# These choose a letter's shape in Persian, Sinhala, Japanese and more, and so are part of spelling.
_SHAPING = regex.compile(
    r"(?<=[\p{L}--[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hangul}\p{Common}]][\p{M}--\p{DI}]*)"
    r"[\u200c\u200d\u180e\p{Variation_Selector}]",
    regex.VERSION1,
)
# After ours come the dots and dashes of Catalan, Japanese, Hebrew and Tibetan.
_SPELLING = regex.compile(
    r"(?:[\p{L}\p{N}][\p{Mn}\p{Mc}]*|[ .\-_'\u00b7\u30fb\u05be\u05f3\u05f4\u0f0b])+"
)
_LETTER = regex.compile(r"[\p{L}\p{N}]")
_STACKED = regex.compile(r"(\p{Mn})\1|(?:\p{Mn}\p{Mc}*){5}")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("\u2019", "'").split())


def validate_name(name: str) -> None:
    if "@" in name:
        raise ValidationError(_("Other players see your name, so it cannot be an email address."))
    name = _SHAPING.sub("", name)
    if _INVISIBLE.search(name) or not _SPELLING.fullmatch(name) or not _LETTER.search(name):
        raise ValidationError(_("Use letters and digits, with spaces and . - _ ' if you like."))
    if _STACKED.search(unicodedata.normalize("NFD", name)):
        raise ValidationError(_("That is too many accents on one letter."))
    for word in _reserved():
        if likenesses(name) & likenesses(word):
            fault = _("The site uses “{word}” for other players. Choose a different name.")
            raise ValidationError(fault.format(word=word))


@cache
def _reserved() -> list[str]:
    """In every language, since one leaderboard is read in them all."""
    words: list[str] = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            words += map(str, RESERVED)
    return words


# The length is checked again here because tidying can make a name longer.
VALIDATORS = [validate_name, MaxLengthValidator(LONGEST_NAME)]


def likenesses(name: str) -> set[str]:
    """How a name looks as written, in small letters and in capitals. To share one is to be alike.

    One key would not do: I looks like l and is a capital i, yet Ian and Lan are two names.
    """
    plain = unicodedata.normalize("NFD", tidy(_INVISIBLE.sub("", name)))
    # A Turkish capital İ folds to an i with a second dot.
    small = plain.casefold().replace("i\u0307", "i")
    cases = {"written": plain, "small": small, "capital": small.upper()}
    return {
        hashlib.sha256(f"{case} {_skeleton(text)}".encode()).hexdigest()[:32]
        for case, text in cases.items()
    }


def _skeleton(text: str) -> str:
    """As Unicode Technical Standard 39 defines it."""
    decomposed = unicodedata.normalize("NFD", text)
    return unicodedata.normalize("NFD", decomposed.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    # The library lists each of Unicode's pairs both ways, with right-to-left letters fenced by
    # U+200E. A prototype is the side that is longer, or that has the more look-alikes.
    table = load("confusables.json")
    prototypes = {}
    for text, alike in table.items():
        side = max(
            (text, alike[0]["c"]), key=lambda each: (len(table[each]), len(_bare(each)), each)
        )
        if side != text and len(_bare(text)) == 1:
            prototypes[ord(_bare(text))] = _bare(side)
    return prototypes


def _bare(text: str) -> str:
    return text.strip("\u200e")
