"""Laying out a deal from elsewhere, and asking whether it can be won."""

import json
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.engine.cards import to_letters
from games.engine.notation import write_cards
from games.features.table.forms import READ_AS
from games.models import Game
from tests.support import forms
from tests.support.deals import EASY, decided, easy_deal
from tests.support.visitor import Visitor, attributes, store_daily, text_of

FORMS = forms.every_form(easy_deal())


def address(deal=None, draw=1):
    return f"/deal/{draw}/{to_letters(deal or easy_deal())}/solution/"


def ask(visitor, deal=None, draw=1):
    return visitor.client.post(address(deal, draw), follow=True)


def test_the_page_lays_out_every_form_and_says_which_it_read(guest):
    game = guest.practise().url
    assert "We read" not in guest.reply.text
    for text, form in FORMS.values():
        assert guest.open("/practice/", deal=text, typed=1).url == game
        assert str(READ_AS[form]) in text_of(guest.reply)
    guest.practise(forms.challenge(easy_deal(), draw=3), draw=1)
    assert "We read this as a link to a deal." in text_of(guest.reply)
    assert "Practice Draw 3" in text_of(guest.reply)


def test_a_win_is_shown_only_once_it_is_asked_for(guest):
    assert "data-effects" not in guest.client.get(address()).text
    assert not Game.objects.exists()
    for _ in range(2):
        reply = ask(guest)
    assert "This deal can be won" in text_of(reply)
    effects = json.loads(attributes(reply.text, "main")["effects"])
    assert sum(target[0] == "F" for _, target, *_ in effects) == 52
    assert Game.objects.get().seq == 1


def test_a_lost_deal_is_named_as_such(guest):
    row = decided("unwinnable", 3)[0]
    assert "This deal cannot be won" in text_of(ask(guest, row.cards, 3))


def test_no_game_with_those_cards_is_clean_afterwards(guest):
    past = store_daily(timezone.now().date() - timedelta(5)).date
    assert guest.practise(draw=3).play("draw").table["clean"] == "1"
    ask(guest)
    assert guest.practise(draw=3).table["clean"] == guest.practise().table["clean"] == "0"
    assert guest.open(f"/daily/{past}/").play("draw").table["clean"] == "0"
    call_command("check_games")


def test_a_counted_game_in_progress_gets_no_solution(guest):
    cards = guest.open().play("draw").game.deal.deck
    guest.practise(write_cards(cards)).new_deal()
    for reply in (ask(guest, cards, 3), guest.client.get(address(cards), follow=True)):
        assert "You are playing those cards in this game" in text_of(reply)
        assert "data-effects" not in reply.text


def test_a_live_daily_stays_closed_in_every_form(guest):
    store_daily(timezone.now().date())
    replies = [guest.client.get("/practice/", {"deal": text}) for text, _ in FORMS.values()]
    replies += [guest.client.post(address(draw=3)), guest.client.get(address())]
    assert {reply.get("Location") for reply in replies} == {"/daily/"}
    assert not Game.objects.exists()


@pytest.mark.parametrize(("url", "status"), [(address(draw=2), 404), ("/deal/1/ab/solution/", 400)])
def test_a_damaged_address_is_refused(guest, url, status):
    assert guest.client.post(url).status_code == status


def test_a_practice_deal_carries_on_however_it_is_written(guest):
    guest.practise().play("AC-F")
    assert guest.practise(EASY.lower().replace("t", "10").replace(" ", ",\r\n")).table["seq"] == "1"
    assert guest.open(f"/deal/1/{to_letters(easy_deal())}/").table["seq"] == "1"
    assert guest.practise(draw=3).table["seq"] == Visitor().practise().table["seq"] == "0"


def test_a_bad_deal_names_the_card_and_keeps_what_was_typed(guest):
    typed = EASY.replace("7H", "qs")
    reply = guest.client.get("/practice/", {"draw": 3, "deal": typed})
    assert reply.status_code == 400
    assert "Repeated: QS. Missing: 7H." in text_of(reply)
    assert typed in reply.text
    assert 'value="3" checked' in reply.text


def test_a_pasted_deal_stays_text(guest):
    reply = guest.client.get("/practice/", {"deal": "</textarea><b>x"})
    assert "<b>x" not in reply.text.lower()
