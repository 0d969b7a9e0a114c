"""A player downloads or deletes all that is kept of them."""

import re

from accounts.models import Player, User
from games.models import Action, DailyDeal, Deal, Game, Streak, Tally
from games.services import erase
from tests.support.commands import printed
from tests.support.deals import EASY, EASY_WIN
from tests.support.races import tab
from tests.support.visitor import PASSWORD, Visitor, text_of


def test_the_download_holds_everything_but_an_open_games_cards(veteran):
    data = veteran.download()
    won, left, waiting = data["games"]
    assert (data["account"]["name"], data["dailies"][0]["on_time"]) == ("Robin", True)
    assert (won["deal"], " ".join(word for _, word in won["log"])) == (EASY, EASY_WIN)
    assert (left["status"], len(left["deal"].split())) == ("left", 52)
    assert (len(won["gaps"]), sum(won["gaps"]) // 1000) == (len(won["log"]), won["seconds"])
    assert (waiting["deal"], len(waiting["log"])) == (None, 3)
    assert Visitor().download()["games"] == []


def test_deleting_an_account_needs_its_password_and_leaves_nothing(veteran):
    Visitor().open("/daily/").play("draw")
    refusal = veteran.client.post("/me/delete/", {"password": "wrong"})
    assert "not your password" in text_of(refusal)
    veteran.client.post("/me/delete/", {"password": PASSWORD})
    models = (User, Streak, Player, Game, Action, Deal, Tally)
    assert [model.objects.count() for model in models] == [0, 0, 1, 1, 1, 1, 1]
    assert DailyDeal.objects.values_list("won", "dealt").get() == (0, 1)
    assert "Faults: 0" in printed("check_games")


def test_a_guest_can_delete_their_games(guest):
    guest.open().play("draw").client.post("/me/delete/", {"sure": "on"})
    assert (Player.objects.count(), Deal.objects.count()) == (0, 0)


def test_a_long_history_is_cut_off_at_once_and_deleted_in_pieces(veteran, monkeypatch):
    whole = veteran.client.get("/me/download/").getvalue()
    monkeypatch.setattr("games.services.batches._GAMES", 1)
    pieces = list(veteran.client.get("/me/download/").streaming_content)
    assert (len(pieces), b"".join(pieces)) == (5, whole)

    monkeypatch.setattr("games.views.own_data.DELETING_SECONDS", 0)
    reply = veteran.client.post("/me/delete/", {"password": PASSWORD}, follow=True)
    assert "The last of your games are being deleted" in text_of(reply)
    assert (User.objects.count(), Game.objects.count()) == (0, 2)
    assert "Robin" not in Visitor().read("/board/")
    assert "Faults: 0" in printed("check_games")
    erase.leftovers()
    assert [model.objects.count() for model in (Player, Game, Action, Tally)] == [0] * 4


def test_the_delete_form_can_be_sent_twice(veteran):
    for page in (tab(veteran), veteran):
        reply = page.client.post("/me/delete/", {"password": PASSWORD}, follow=True)
    assert "no account and no games here" in text_of(reply)


def test_a_delete_form_from_before_signing_out_says_that_nothing_was_deleted(veteran):
    named = re.search(r'name="of" value="([^"]+)"', veteran.client.get("/me/delete/").text)[1]
    veteran.client.post("/accounts/logout/")
    reply = veteran.client.post("/me/delete/", {"password": PASSWORD, "of": named}, follow=True)
    assert "Nothing was deleted" in text_of(reply)
