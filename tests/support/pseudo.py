"""A made-up language. Every letter has an accent, and every sentence is 40% longer."""

import re
from pathlib import Path

import allauth
import django
import polib

from tools.harness.servers import ROOT

CODE = "en-xa"
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒĝĥíĵķĺḿñóṕɋŕśţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹḾÑÓṔɊŔŚŢÚṼŴẊÝŽ",
)
_KEPT = re.compile(r"(<[^>]*>|%\(\w+\)\w|%[sd%]|\{[\w:]*\}|\w+[♣♦♥♠]|&\w+;)")
_DJANGO = Path(django.__file__).parent
_BORROWED = [
    _DJANGO / "conf/locale/en/LC_MESSAGES/django.po",
    _DJANGO / "contrib/auth/locale/en/LC_MESSAGES/django.po",
    Path(allauth.__file__).parent / "locale/de/LC_MESSAGES/django.po",
]
"""Messages that Django and allauth translate themselves."""


def marked(text):
    parts = _KEPT.split(text)
    parts[::2] = [re.sub("[A-Za-z]+", _longer, part).translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


def _longer(word):
    return word[0] + word[0][: round(len(word[0]) * 0.5)].lower()


def unmarked(text, but=()):
    """The words of plain letters, apart from addresses and the names in `but`."""
    text = re.sub(r"\S+@\S+|https?://\S+", "", text)
    return sorted(set(re.findall(r"(?<!\w)[A-Za-z]{2,}(?!\w)", text)) - set(but))


def compile_into(folder):
    """From the committed catalogues, so a string that is missing from them stays unmarked."""
    target = folder / "en_XA/LC_MESSAGES"
    target.mkdir(parents=True)
    for domain, borrowed in (("django", _BORROWED), ("djangojs", [])):
        sources = [*borrowed, ROOT / f"solitaire_site/locale/en/LC_MESSAGES/{domain}.po"]
        entries = {
            (entry.msgctxt, entry.msgid): _translated(entry)
            for source in sources
            for entry in polib.pofile(source)
            if not entry.obsolete
        }
        catalogue = polib.POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        catalogue.extend(entries.values())
        catalogue.save_as_mofile(target / f"{domain}.mo")


def _translated(entry):
    fields = {"msgid": entry.msgid, "msgctxt": entry.msgctxt}
    if not entry.msgid_plural:
        return polib.POEntry(**fields, msgstr=marked(entry.msgid))
    forms = {0: marked(entry.msgid), 1: marked(entry.msgid_plural)}
    return polib.POEntry(**fields, msgid_plural=entry.msgid_plural, msgstr_plural=forms)
