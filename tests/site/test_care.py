"""Download, deletion, pruning, the check command and the admin."""

import json
import re
from datetime import date, timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Player, RateWindow, User
from games.models import Action, DailyDeal, DailyResult, Deal, Game, HintPlan, Streak, Tally
from games.services import chores, erase
from tests.support.deals import EASY, EASY_WIN
from tests.support.races import tab
from tests.support.visitor import PASSWORD, Visitor, store_daily, text_of


@pytest.fixture
def veteran(guest, time_machine):
    time_machine.move_to("2026-05-01 10:00Z")
    store_daily(date(2026, 5, 1))
    guest.sign_up("Robin").open("/daily/").play(EASY_WIN).open().new_deal().play("draw undo draw")
    return guest


def check(*flags):
    out = StringIO()
    call_command("check_games", *flags, stdout=out)
    return out.getvalue()


def test_the_download_holds_everything_but_an_open_games_cards(veteran):
    data = json.loads(veteran.client.get("/me/download/").getvalue())
    won, left, waiting = data["games"]
    assert (data["account"]["name"], data["dailies"][0]["on_time"]) == ("Robin", True)
    assert (won["deal"], " ".join(word for _, word in won["log"])) == (EASY, EASY_WIN)
    assert (left["status"], len(left["deal"].split())) == ("left", 52)
    assert (len(won["gaps"]), sum(won["gaps"]) // 1000) == (len(won["log"]), won["seconds"])
    assert (waiting["deal"], len(waiting["log"])) == (None, 3)
    assert json.loads(Visitor().client.get("/me/download/").getvalue())["games"] == []


def test_deleting_an_account_needs_its_password_and_leaves_nothing(veteran):
    Visitor().open("/daily/").play("draw")
    refusal = veteran.client.post("/me/delete/", {"password": "wrong"})
    assert "not your password" in text_of(refusal)
    veteran.client.post("/me/delete/", {"password": PASSWORD})
    models = (User, Streak, Player, Game, Action, Deal, Tally)
    assert [model.objects.count() for model in models] == [0, 0, 1, 1, 1, 1, 1]
    assert DailyDeal.objects.values_list("won", "dealt").get() == (0, 1)
    assert "Faults: 0" in check()


def test_a_guest_can_delete_their_games(guest):
    guest.open().play("draw").client.post("/me/delete/", {"sure": "on"})
    assert (Player.objects.count(), Deal.objects.count()) == (0, 0)


def test_only_long_idle_guests_are_pruned(veteran, time_machine):
    idle, active = (Visitor().open("/daily/").play("draw") for _ in "ab")
    time_machine.shift(timedelta(days=300))
    active.play("draw")
    time_machine.shift(timedelta(days=101))
    chores.prune_guests()
    assert Player.objects.count() == 2
    assert (idle.post("moves", moves="draw", ticket="").status_code, active.game.seq) == (404, 2)
    assert "Faults: 0" in check()


def test_the_sweep_clears_what_is_spent(guest, time_machine):
    guest.open().post("hint")
    guest.new_deal().post("hint")
    time_machine.move_to(timedelta(minutes=2))
    chores.sweep()
    assert (HintPlan.objects.count(), RateWindow.objects.count()) == (1, 0)


@pytest.mark.django_db(transaction=True)
def test_a_failed_chore_is_retried_and_stops_no_other(time_machine):
    time_machine.move_to("2026-05-01 10:00Z", tick=False)
    runs = []

    def broken():
        runs.append("broken")
        raise OSError

    hourly = timedelta(hours=1)
    schedule = chores.Schedule(
        (chores.Chore(broken, hourly), chores.Chore(lambda: runs.append("sound"), hourly))
    )
    results = []
    for seconds in (0, 30, 31):
        time_machine.shift(seconds)
        results.append(schedule.run_due())
    assert (results, runs) == ([False, True, False], ["broken", "sound", "broken"])


@pytest.mark.parametrize(
    "damage",
    [
        lambda: Game.objects.update(points=999),
        lambda: Game.objects.filter(status="won").update(status="open", ended_at=None),
        lambda: Tally.objects.update(dealt=9),
        lambda: Tally.objects.all().delete(),
        lambda: Streak.objects.update(length=9),
        lambda: DailyDeal.objects.update(dealt=9),
        lambda: DailyResult.objects.all().delete(),
        lambda: DailyResult.objects.update(won=False, on_time=False),
    ],
)
def test_the_check_finds_damage_and_rebuilds_from_the_logs(veteran, damage):
    assert check() == "Games checked: 3. Faults: 0. Mended: 0.\n"
    pages = [veteran.read(url) for url in ("/me/", "/board/")]
    damage()
    with pytest.raises(CommandError, match="--rebuild"):
        check()
    check("--rebuild")
    assert "Faults: 0" in check()
    assert [veteran.read(url) for url in ("/me/", "/board/")] == pages


def test_a_broken_log_is_reported_and_not_papered_over(veteran):
    Action.objects.filter(word="AD-F").delete()
    with pytest.raises(CommandError, match="Restore a backup"):
        check("--rebuild")
    assert Game.objects.filter(status="won").count() == 1


def test_an_operator_can_see_the_dailies_and_hide_a_name(veteran):
    assert veteran.client.get("/admin/").status_code == 302
    User.objects.create_superuser("Operator", "op@example.org", PASSWORD)
    operator = Visitor().sign_in("Operator")
    for page in (
        "games/dailydeal",
        "games/dailydeal/2026-05-01/change",
        "games/game",
        "games/tally",
    ):
        assert "Solitaire admin" in operator.read(f"/admin/{page}/")
    robin = User.objects.get(username="Robin").pk
    assert "Name hidden" in operator.read(f"/admin/accounts/user/{robin}/change/")
    hide = {"action": "hide_names", "_selected_action": robin}
    operator.client.post("/admin/accounts/user/", hide)
    assert "Robin" not in Visitor().read("/board/")


def test_a_shut_out_account_leaves_every_board(veteran):
    assert Visitor().read("/board/", show="daily-1").count("Robin") == 3
    User.objects.update(is_active=False)
    assert "Robin" not in Visitor().read("/board/", show="daily-1")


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
    assert "Faults: 0" in check()
    erase.leftovers()
    assert [model.objects.count() for model in (Player, Game, Action, Tally)] == [0] * 4


def test_the_delete_form_can_be_sent_twice(veteran):
    for page in (tab(veteran), veteran):
        reply = page.client.post("/me/delete/", {"password": PASSWORD}, follow=True)
    assert "no account and no games here" in text_of(reply)


def test_the_offer_of_a_review_can_be_followed_from_any_page(guest):
    guest.open().post("new-deal")
    assert f'href="{guest.url}review/">Review it' in guest.client.get("/me/").text


def test_a_delete_form_from_before_signing_out_says_that_nothing_was_deleted(veteran):
    named = re.search(r'name="of" value="([^"]+)"', veteran.client.get("/me/delete/").text)[1]
    veteran.client.post("/accounts/logout/")
    reply = veteran.client.post("/me/delete/", {"password": PASSWORD, "of": named}, follow=True)
    assert "Nothing was deleted" in text_of(reply)
