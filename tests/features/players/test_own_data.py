"""A player downloads or deletes all that is kept of them."""

import re

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import connection

from accounts.models import Player, User
from games.engine import Seen
from games.features.players import erase
from games.models import Action, DailyDeal, Deal, Game, Mistake, Review, Streak, Tally
from tests.support.account import change_address
from tests.support.commands import printed
from tests.support.deals import EASY, EASY_WIN
from tests.support.races import tab
from tests.support.training import solve_next
from tests.support.visitor import PASSWORD, Visitor, text_of
from tests.support.ways_in import Passkey, on_localhost, with_provider


def test_the_download_holds_everything_but_an_open_games_cards(veteran):
    data = veteran.download()
    won, left, waiting = data["games"]
    assert (data["account"]["name"], data["dailies"][0]["on_time"]) == ("Robin", True)
    assert (won["deal"], " ".join(word for _, word in won["log"])) == (EASY, EASY_WIN)
    assert (left["status"], len(left["deal"].split())) == ("left", 52)
    assert (len(won["gaps"]), sum(won["gaps"]) // 1000) == (len(won["log"]), won["seconds"])
    assert (waiting["deal"], len(waiting["log"])) == (None, 3)


NOT_THEIRS = {
    *("auth.Group", "auth.Permission", "contenttypes.ContentType", "games.DailyDeal"),
    *("solitaire_site.KeyFingerprint", "admin.LogEntry", "games.Puzzle"),
    "socialaccount.SocialApp",
}
NOT_GIVEN = {
    "sessions.Session": "it signs them in",
    "account.EmailConfirmation": "it is never written",
    "socialaccount.SocialToken": "it is never written",
    "accounts.FormerGuest": "it holds the key of a guest cookie",
    "accounts.RateWindow": "it counts requests, for a day at most",
    "accounts.Likeness": "it follows from the name",
    "games.Question": "it names its player only until it is answered",
    "games.HintPlan": "it shows an open game's face-down cards",
}


def test_every_field_of_every_model_is_in_the_download_or_has_a_reason(veteran, provider):
    won, left, _ = Game.objects.order_by("pk")
    for game in (won, left):
        veteran.read(f"/games/{game.key}/review/")
    veteran.client.post("/real-pack/", {"step": "start"})
    solve_next(veteran)
    Mistake.of(Seen.of(won.start), (), None, "look", game=won, cost=0.1, is_drill=False).save()
    change_address(veteran, "later@example.org")
    Passkey().add(on_localhost(veteran))
    with_provider(veteran, process="connect")
    User.objects.update(name_hidden=True, hidden_names=["Rude"])
    data = veteran.download()
    account, game = data["account"], data["games"][0]
    given = {
        "accounts.User": account,
        "account.EmailAddress": account["addresses"][1],
        "mfa.Authenticator": account["passkeys"][0],
        "socialaccount.SocialAccount": account["providers"][0],
        "accounts.Player": data["player"],
        "games.Tally": data["tallies"][0],
        "games.CleanTally": data["clean_tallies"][0],
        "games.DailyResult": data["dailies"][0],
        "games.Streak": data["streaks"][0],
        "games.PlayerDays": data["time_zones"][0],
        "games.PackMatch": data["real_pack"][0],
        "games.Game": game,
        "games.Review": game["review"],
        "games.Mistake": game["mistakes"][0],
        "games.PuzzleTry": data["puzzles"][0],
        "games.Deal": {"cards": game["deal"]},
        "games.Action": dict.fromkeys(["seq", "at", "word", "gap_ms", "automatic"], game["log"]),
    }
    assert {model._meta.label for model in apps.get_models()} == {*given, *NOT_THEIRS, *NOT_GIVEN}
    missing = {
        f"{label}.{field.name}"
        for label, row in given.items()
        for field in apps.get_model(label)._meta.fields
        if not (field.is_relation or field.primary_key or field.name in row)
    }
    secret = {"accounts.User.password", "accounts.Player.guest_key", "accounts.Player.seed"}
    in_other_form = {f"games.Game.{name}" for name in ("position", "challenge", "opening")}
    from_the_moves = {f"games.Action.{name}" for name in ("below", "points_before", "detail")}
    assert missing == secret | in_other_form | from_the_moves
    assert (account["name_hidden"], account["hidden_names"]) == (True, ["Rude"])
    assert account["addresses"][1]["email"] == "later@example.org"
    assert game["review"]["accuracy"] == Review.objects.get(game=won).accuracy > 0


def test_a_download_after_the_session_has_ended_asks_to_sign_in(veteran):
    link = re.search(r'href="(/me/download/[^"]*)"', veteran.client.get("/settings/").text)[1]
    Session.objects.all().delete()
    assert "Sign in to download" in text_of(veteran.client.get("/me/download/", follow=True))
    veteran.open().play("draw")
    assert "Sign in to download" in text_of(veteran.client.get(link, follow=True))


@pytest.mark.django_db(transaction=True)
def test_the_download_works_when_nothing_can_be_written(veteran):
    switch = {"sqlite": "PRAGMA query_only", "postgresql": "SET default_transaction_read_only"}
    with connection.cursor() as cursor:
        cursor.execute(f"{switch[connection.vendor]} = on")
        try:
            assert len(veteran.download()["games"]) == 3
        finally:
            cursor.execute(f"{switch[connection.vendor]} = off")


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
    monkeypatch.setattr("games.batches._GAMES", 1)
    pieces = list(veteran.client.get("/me/download/").streaming_content)
    assert (len(pieces), b"".join(pieces)) == (5, whole)

    monkeypatch.setattr("games.features.players.views.DELETING_SECONDS", 0)
    reply = veteran.client.post("/me/delete/", {"password": PASSWORD}, follow=True)
    assert "We are still removing the last of your games" in text_of(reply)
    assert (User.objects.count(), Game.objects.count()) == (0, 2)
    assert "Robin" not in Visitor().read("/board/")
    assert "Faults: 0" in printed("check_games")
    erase.finish_deletions()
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
