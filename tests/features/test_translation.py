"""Every sentence goes through gettext, and none is stored."""

import json
import re
from html.parser import HTMLParser

import pytest
from django.template.base import Lexer, TokenType
from django.utils import translation

from games import tasks
from games.models import Question, Review
from games.wording.text import Sentence
from tests.support import pseudo
from tests.support.catalogues import catalogue
from tests.support.deals import LOST
from tests.support.visitor import Visitor, text_of
from tools.harness.servers import ROOT

TEMPLATES = sorted(path for path in (ROOT / "templates").rglob("*") if path.is_file())


def strings(domain):
    return {entry.msgid for entry in catalogue("en", domain)}


class Readable(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.texts = []
        self.feed(markup)

    def handle_data(self, data):
        if self.lasttag not in ("cite", "kbd"):
            self.texts.append(data)

    def handle_starttag(self, tag, attrs):
        self.texts += [value for name, value in attrs if name in ("aria-label", "title", "alt")]


def test_no_branch_of_a_template_holds_a_word_outside_a_translate_tag():
    found = {}
    for path in TEMPLATES:
        source = re.sub(r"(?s){% blocktranslate.*?endblocktranslate %}", "", path.read_text())
        # These blocks hold attributes or classes.
        source = re.sub(r"{% block (about|layout|width) %}.*?{% endblock %}", "", source)
        texts = (token for token in Lexer(source).tokenize() if token.token_type == TokenType.TEXT)
        readable = Readable("".join(token.contents for token in texts))
        if words := pseudo.unmarked(" ".join(readable.texts)):
            found[path.name] = words
    assert found == {}


def test_the_catalogues_hold_every_sentence_of_the_scripts_and_the_library():
    scripts = "".join(path.read_text() for path in (ROOT / "static/js").rglob("*.js"))
    assert set(re.findall(r'\b(?:_|ngettext)\(\s*"([^"]+)"', scripts)) <= strings("djangojs")
    english = (each.value for table in Sentence.__subclasses__() for each in table)
    assert {each if isinstance(each, str) else each[0] for each in english} <= strings("django")


def test_every_sentence_of_the_library_can_be_worded(pseudo_language):
    values = {"card": 25, "other": 28, "name": 25, "kind": 25, "cards": [0, 4], "count": 2}
    values |= dict.fromkeys(("pile", "most", "number", "word", "listed", "before", "after"), 3)
    values |= dict.fromkeys(("found", "percent"), 3)
    with translation.override(pseudo_language):
        for table in Sentence.__subclasses__():
            assert [each for each in table if pseudo.unmarked(each(**values))] == []


@pytest.fixture
def foreigner(guest, pseudo_language):
    visitor = Visitor()
    visitor.client.defaults["HTTP_ACCEPT_LANGUAGE"] = pseudo_language
    return visitor


def test_one_stored_hint_and_review_serve_every_language(guest, foreigner):
    for visitor in (guest, foreigner):
        visitor.practise(LOST.deal).post("hint")
    assert Question.objects.filter(queue=tasks.hint.queue.name).count() == 1
    assert pseudo.unmarked(guest.table["hint-reason"])
    assert pseudo.unmarked(foreigner.table["hint-reason"]) == []
    foreigner.play(LOST.moves).post("new-deal")
    assert pseudo.unmarked(foreigner.read(f"{foreigner.url}review/")) == []
    stored = [*Question.objects.values_list("answer"), *Review.objects.values_list("judgement")]
    assert not re.search(r"[♣♦♥♠áéíóú]|\bthe\b", json.dumps(stored, ensure_ascii=False))


def test_refusals_and_mail_are_in_the_players_language(foreigner, mailoutbox):
    foreigner.practise().post("moves", moves="KS-F")
    assert pseudo.unmarked(foreigner.table["notice"]) == []
    assert pseudo.unmarked(text_of(foreigner.client.post("/", {"x": "x" * 70_000})), ["KB"]) == []
    foreigner.sign_up("Robin")
    for email in (mailoutbox[0].to[0], "nobody@example.org"):
        foreigner.client.post("/accounts/password/reset/", {"email": email})
    assert len(mailoutbox) == 3
    for mail in mailoutbox:
        assert pseudo.unmarked(f"{mail.subject} {mail.body}", but=["Robin"]) == []


def test_each_language_has_its_own_offline_pages_and_only_its_own_catalogue(guest, foreigner):
    english, foreign = (each.client.get("/offline/") for each in (guest, foreigner))
    assert english["Offline-Edition"] != foreign["Offline-Edition"]
    assert "/words/" not in english.text
    (address,) = re.findall(r'src="(/words/[^"]+)"', foreign.text)
    assert address in foreigner.client.get("/service-worker.js").text
    script = guest.client.get(address)
    assert "immutable" in script["Cache-Control"]
    assert json.dumps(pseudo.marked("You won!")) in script.text
