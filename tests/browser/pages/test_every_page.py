"""Every page and dialog: axe in both themes, and a made-up language that is 40% longer."""

import pytest

from accounts.preferences import time_zones
from tests.browser import tour
from tests.browser.axe import check
from tests.browser.offline.traveller import Traveller
from tests.browser.screens import cut_off, words_on
from tests.support import pseudo, used_site
from tests.support.offline import deal_easy_ones

pytestmark = pytest.mark.drill

WALKS = [
    tour.newcomer,
    tour.guide,
    tour.player,
    tour.training,
    tour.vegas,
    tour.real_cards,
    tour.simple,
    tour.regular,
    tour.ways_in,
    tour.offline,
]
NAMES = {"Robin", "Acme", *used_site.RIVALS}


@pytest.fixture(params=WALKS, ids=lambda walk: walk.__name__)
def walk(request, new_page, monkeypatch):
    def start(size, **options):
        workers = "allow" if request.param is tour.offline else "block"
        table = Traveller(new_page(size, service_workers=workers, **options))
        return table.page, request.param(table)

    if request.param is tour.ways_in:
        request.getfixturevalue("provider")
    deal_easy_ones(monkeypatch)
    (used_site.fill if request.param is tour.regular else used_site.store_dailies)()
    return start


def test_a_made_up_language_marks_every_word_and_none_is_cut_off(walk, pseudo_language):
    page, stops = walk((360, 640), locale=pseudo_language)
    zones = pseudo.unmarked(" ".join(time_zones()).replace("_", " "))
    found = []
    for stop in stops:
        assert page.locator("html").get_attribute("lang") == pseudo_language
        but = NAMES | set(zones if stop == "/settings/" else ())
        found += [
            (stop, word) for word in pseudo.unmarked(words_on(page), but) if not is_card(word)
        ]
        found += [(stop, "cut off", text) for text in cut_off(page)]
    assert found == []


def is_card(word):
    return len(word) == 2 and word[0] in "ATJQK" and word[1] in "CDHS"


def test_axe_finds_nothing(walk):
    page, stops = walk((320, 640))
    found = []
    for _ in stops:
        check(page, found)
    assert found == []
