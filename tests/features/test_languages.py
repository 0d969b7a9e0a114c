"""Which language a player gets, and what stays the same in all of them."""

import re
from html.parser import HTMLParser

import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation

from accounts.models import Player
from games.templatetags.numbers import percent, signed
from games.wording import MoveText
from tests.support import used_site
from tests.support.deals import LOST
from tests.support.visitor import Visitor

SENTENCES = {"aria-label", "title", "alt", "content", "lang", "dir", "data-text", "data-name"}
FRESH = {"data-opened", "data-seconds", "data-clock", "data-clock-limit", "data-ticket"}


def speaking(language):
    visitor = Visitor()
    visitor.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return visitor


def language_of(visitor, url="/how-to-play/"):
    return re.search(r'<html lang="([^"]+)"', visitor.client.get(url).text)[1]


def choose(visitor, language, onward="/me/", **more):
    return visitor.client.post(f"/language/?next={onward}", {"language": language, **more})


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("es-MX,en;q=0.5", "es"),
        ("pt-PT", "pt-br"),
        ("nl,de;q=0.8", "de"),
        ("ko", "en"),
        (";=", "en"),
    ],
)
def test_a_visitor_gets_their_browsers_language_and_is_not_stored(db, header, language):
    assert language_of(speaking(header)) == language
    assert not Player.objects.exists()


def test_a_choice_holds_for_pages_and_moves_until_it_is_taken_back(guest):
    visitor = speaking("es")
    assert choose(visitor, "ar")["Location"] == "/me/"
    assert '<html lang="ar" dir="rtl"' in visitor.practise().reply.text
    assert visitor.post("moves", moves="KS-F")["Content-Language"] == "ar"
    manifest = visitor.client.get("/manifest.webmanifest").json()
    assert (manifest["name"], manifest["dir"]) == ("سوليتير", "rtl")
    choose(visitor, "")
    assert language_of(visitor) == "es"


@pytest.mark.parametrize(
    "onward", ["//example.org/", "https://example.org/", "/\\example.org", "me"]
)
def test_a_choice_leads_only_to_this_site(db, onward):
    assert choose(Visitor(), "de", onward)["Location"] == "/"


def test_the_globe_never_leads_back_to_an_address_that_only_takes_a_post(db):
    assert 'href="/language/"' in Client(enforce_csrf_checks=True).post("/grade/").text


def test_a_bad_choice_or_a_stale_page_changes_nothing(member):
    assert choose(member, "xx").status_code == 400
    assert choose(member, "de", account="0").status_code == 409
    assert language_of(member) == "en"


def test_a_members_choice_reaches_their_other_devices_and_leaves_with_them(member):
    tablet = speaking("es").sign_in("Robin")
    choose(member, "ja")
    assert language_of(tablet) == "ja"
    assert tablet.client.get("/manifest.webmanifest").json()["lang"] == "ja"
    choose(member, "")
    assert (language_of(tablet), language_of(member)) == ("es", "en")

    choose(member, "de")
    phone = speaking("fr").sign_in("Robin")
    assert re.search(r"angemeldet", phone.read("/me/"), re.IGNORECASE)
    farewell = phone.client.post("/accounts/logout/", follow=True).text
    assert ('<html lang="fr"' in farewell, "abgemeldet" in farewell) == (True, False)


def test_a_guest_who_deletes_everything_is_told_in_the_language_that_is_left(guest):
    choose(guest, "de")
    (of,) = re.findall(r'name="of" value="([^"]+)"', guest.client.get("/me/delete/").text)
    reply = guest.client.post("/me/delete/", {"of": of, "sure": "true"}, follow=True)
    assert "Everything of yours has been deleted." in reply.text


def test_an_open_page_keeps_its_language_when_another_tab_chooses(guest):
    choose(guest.practise(), "ar")
    guest.client.defaults["HTTP_CONTENT_LANGUAGE"] = "en"
    guest.post("moves", moves="KS-F")
    assert guest.table["notice"] == "The king of spades is not free to move."


def test_a_guests_choice_joins_the_account(member, guest):
    choose(member, "de")
    choose(guest, "fr")
    assert (language_of(guest.sign_in("Robin")), language_of(member)) == ("fr", "fr")


def test_a_language_that_the_site_dropped_gives_way_and_blocks_no_setting(member, settings):
    choose(member, "de")
    settings.LANGUAGES = [("en", "English")]
    assert language_of(member.choose(sound="true")) == "en"


def test_mail_and_the_page_that_it_links_to_are_in_the_language_of_its_reader(member, mailoutbox):
    choose(member, "de")
    email = Player.objects.get().user.email
    speaking("ja").client.post("/accounts/password/reset/", {"email": email})
    assert "Passwort" in mailoutbox[-1].subject
    for mail in mailoutbox[0], mailoutbox[-1]:
        link = re.search(r"/accounts/\S+", mail.body)[0]
        assert '<html lang="de"' in Visitor().client.get(link, follow=True).text


def test_no_cache_can_give_one_player_anothers_words(guest):
    german, japanese = speaking("de"), speaking("ja")
    pages = ["/", "/how-to-play/", "/board/", "/nowhere/", "/offline/", "/service-worker.js"]
    for url in [*pages, "/manifest.webmanifest"]:
        for visitor, language in ((german, "de"), (japanese, "ja"), (german, "de")):
            reply = visitor.client.get(url)
            assert re.search(rf'lang"?[=:] ?"{language}"|/words/{language}\.', reply.text), url
            assert "no-store" in reply["Cache-Control"], url

    # What may be cached is the same for whoever asks, and sets no cookie.
    (words,) = re.findall(r'src="(/words/[^"]+)"', german.client.get("/").text)
    choose(japanese, "ar")
    own, other = german.client.get(words), japanese.client.get(words)
    assert (own.content, len(other.cookies)) == (other.content, 0)
    assert '<html lang="de"' in japanese.client.get("/offline/?language=de").text


class Markup(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.values = set()
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        # A label in a picture moves to make room for its word.
        if tag != "text" and dict(attrs).get("name") not in ("csrfmiddlewaretoken", "local_ranks"):
            self.values |= {pair for pair in attrs if pair[0] not in SENTENCES | FRESH}


def test_addresses_numbers_and_hooks_are_the_same_in_french(clock, guest):
    """French writes 33,6 and 1 000, which would break a chart or a link."""
    used_site.fill()
    robin = guest.sign_in("Robin")
    robin.practise(LOST.deal).play(LOST.moves).post("new-deal")
    review = f"{robin.url}review/"
    pages = ["/", "/daily/", "/me/", "/board/", "/board/clean/", "/daily/calendar/", "/real-pack/"]
    for url in (*pages, "/how-to-play/", "/how-to-play/rules/", review):
        robin.client.get(url)
        english, french = (
            Markup(robin.client.get(url, HTTP_ACCEPT_LANGUAGE=each).text).values
            for each in ("en", "fr")
        )
        more = {value for _, value in french - english if not value.startswith("/words/fr.")}
        assert more <= {"local_ranks"}, url


@pytest.mark.parametrize(
    ("language", "first_day", "numbers"),
    [
        ("en", "Mon", "+1,234 57%"),
        ("de", "Mon", "+1.234 57\xa0%"),
        ("fr", "Mon", "+1\xa0234 57\xa0%"),
        ("pt-br", "Sun", "+1.234 57%"),
        ("ja", "Sun", "+1,234 57%"),
        ("ar", "Sat", "\u200e+1,234 \u206657%\u2069"),
    ],
)
def test_weeks_and_numbers_are_local(guest, language, first_day, numbers):
    page = speaking(language).client.get("/daily/calendar/").text
    with translation.override(language):
        assert re.search(r'<th scope="col">(.*?)<', page)[1] == translation.gettext(first_day)
        assert f"{signed(1234)} {percent(57)}" == numbers


def test_a_card_has_its_gender_and_case():
    ace, seven, jack, queen = 2, 26, 43, 46
    with translation.override("de"):
        assert "den J♠ auf die Q♥" in MoveText.PILE_TO_CARD(card=jack, other=queen)
        assert "das A♥" in MoveText.PILE_TO_HOME(card=ace)
    with translation.override("pt-br"):
        assert re.search("o J♠ .*a Q♥", MoveText.PILE_TO_CARD(card=jack, other=queen))
    with translation.override("fr"):
        assert "le 7♥" in MoveText.PILE_TO_HOME(card=seven)


def test_local_rank_letters_are_offered_where_they_are_used(guest):
    def letters(visitor):
        page = visitor.client.get("/how-to-play/strategy/").text
        return set(re.findall(r'class="named"[^>]*>([A-Z])<', page))

    offered = {
        code
        for code, _ in settings.LANGUAGES
        if 'data-setting="local_ranks"' in speaking(code).client.get("/settings/").text
    }
    assert offered == {"de", "fr"}
    assert (letters(speaking("de")), letters(speaking("fr"))) == (set("ABDK"), set("AVDR"))
    assert letters(speaking("de").choose(local_ranks="false")) == set("AJQK")
