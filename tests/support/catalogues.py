"""The .po files, and what can be wrong with a translation."""

import gettext
import re
from collections import Counter

import polib

from tools.harness.servers import ROOT

LOCALE = ROOT / "solitaire_site/locale"
DOMAINS = ("django", "djangojs")
_PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd]|\{\w*\}")
_MARKUP = re.compile(r"<[^>]*>|[<>&\"]")
_CARD = re.compile(r"(?:10|[A2-9JQK])[♣♦♥♠]")


def catalogue(locale, domain):
    return polib.pofile(LOCALE / locale / f"LC_MESSAGES/{domain}.po")


def numbers_by_form(po):
    """How many of the numbers up to 200 take each plural form."""
    plural = gettext.c2py(po.metadata["Plural-Forms"].split("plural=")[1].rstrip(";"))
    return Counter(map(plural, range(201)))


def faults(entry, forms):
    """`forms` is from numbers_by_form."""
    texts = entry.msgstr_plural if entry.msgid_plural else {0: entry.msgstr}
    if entry.fuzzy or not all(texts.values()) or (entry.msgid_plural and set(texts) != set(forms)):
        yield "missing"
        return
    english = entry.msgid_plural or entry.msgid
    wanted = set(_PLACEHOLDER.findall(english))
    for form, text in texts.items():
        found = set(_PLACEHOLDER.findall(text))
        # "Two cards" may be one word, with no digit.
        is_one_number = entry.msgid_plural and forms[form] == 1
        if found - wanted or len(wanted - found) > bool(is_one_number):
            yield "placeholders"
        if set("{}") & set(_PLACEHOLDER.sub("", text)):
            yield "braces"
        if "python-format" in entry.flags and "%" in _PLACEHOLDER.sub("", text).replace("%%", ""):
            yield "percent sign"
        if sorted(_MARKUP.findall(text)) != sorted(_MARKUP.findall(english)):
            yield "markup"
        if set(_CARD.findall(text)) != set(_CARD.findall(english)):
            yield "cards"
