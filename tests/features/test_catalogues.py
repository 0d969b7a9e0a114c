"""Every language has every string, with the placeholders of the English."""

import re

import polib
import pytest
from django.conf import settings
from django.utils import translation

from games.wording.text import Sentence
from tests.support.catalogues import DOMAINS, LOCALE, catalogue, faults, numbers_by_form

LOCALES = [translation.to_locale(code) for code, _ in settings.LANGUAGES if code != "en"]


def by_key(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in entries}


def texts_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


@pytest.mark.parametrize("locale", LOCALES)
def test_a_language_is_whole_and_compiled(locale):
    for domain in DOMAINS:
        po = catalogue(locale, domain)
        assert by_key(po).keys() == by_key(catalogue("en", domain)).keys()
        forms = numbers_by_form(po)
        assert [(each.msgid, fault) for each in po for fault in faults(each, forms)] == []

        compiled = polib.mofile(LOCALE / locale / f"LC_MESSAGES/{domain}.mo")
        held = {(each.msgctxt, each.msgid): texts_of(each) for each in compiled}
        assert held == {(each.msgctxt, each.msgid): texts_of(each) for each in po}, "make messages"

        (forms_of_a_card,) = {
            each.msgstr.count("|") + 1 for each in po if each.msgid == "the {card}"
        }
        used = re.findall(r"}\[(\d)]", " ".join(text for each in po for text in texts_of(each)))
        assert max(map(int, used), default=1) <= forms_of_a_card
    assert (LOCALE / locale / "glossary.md").exists()


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({}, "missing"),
        ({"msgstr": "{card}", "flags": ["fuzzy"]}, "missing"),
        ({"msgstr": "Zieh."}, "placeholders"),
        ({"msgstr": "Zieh {Karte}."}, "placeholders"),
        ({"msgstr": "Zieh {card} {other}."}, "placeholders"),
        ({"msgstr": 'Zieh "{card}".'}, "markup"),
        ({"msgid_plural": "{card}", "msgstr_plural": {0: "{card}"}}, "missing"),
        ({"msgid_plural": "{card}", "msgstr_plural": {0: "eine", 1: "viele"}}, "placeholders"),
    ],
)
def test_the_check_finds_a_bad_translation(fields, fault):
    entry = polib.POEntry(msgid="Move {card}.", **fields)
    assert list(faults(entry, {0: 1, 1: 200})) == [fault]


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_sentence_can_be_worded_with_any_card_and_count(language):
    values = dict.fromkeys(("pile", "most", "number", "word", "listed", "before", "after"), 3)
    values |= {"found": 3, "percent": 3, "cards": [0, 4], "kind": 25}
    sentences = [each for table in Sentence.__subclasses__() for each in table]
    with translation.override(language):
        for card, count in ((0, 0), (25, 1), (41, 2), (46, 3), (51, 11), (38, 100)):
            given = values | {"card": card, "other": card, "name": card, "count": count}
            assert [each for each in sentences if set(each(**given)) & set("{}[]|")] == []


def test_a_string_that_a_catalogue_lacks_is_in_english():
    with translation.override("de"):
        assert translation.gettext("Settings") == "Einstellungen"
        assert translation.gettext("A new sentence.") == "A new sentence."
