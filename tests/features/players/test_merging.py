"""A guest signs up, or signs in to an account that has played too."""

from datetime import date, timedelta

import pytest

from accounts.models import Player
from games.features.upkeep import audit
from games.models import DailyResult, Game, PackMatch, Tally
from tests.support.account import sign_up
from tests.support.deals import CLEAR_PILES, EASY_WIN, decided
from tests.support.races import tab
from tests.support.visitor import store_daily, text_of


@pytest.fixture(autouse=True)
def _sound_afterwards(db, time_machine):
    time_machine.move_to("2026-05-01 10:00Z")
    store_daily(date(2026, 5, 1))
    yield
    assert list(audit.faults(mend=False)) == []


def test_signing_in_ends_no_game_and_the_other_comes_next(member, guest):
    guest.open().play("draw")
    long_game, short_game = member.open().play("draw " * 50).url, guest.url
    assert guest.sign_in("Robin").open().url == short_game
    assert "You have another unfinished game" in text_of(guest.reply)
    assert member.open().play("draw").url == long_game
    assert guest.open().url == short_game
    assert guest.read("/me/").count("Continue") == 2
    assert (guest.new_deal().url, guest.table["seq"]) == (long_game, "51")
    assert str(Tally.objects.get()) == "0 of 2"


def test_open_games_lead_the_players_list(member):
    waiting = member.choose(draw=3).open().play("draw").url
    member.choose(draw=1).open()
    for _ in range(16):
        member.new_deal()
    assert f'href="{waiting}"' in member.client.get("/me/").text


def test_a_guests_first_move_that_arrives_after_signing_in_is_kept(member, guest):
    member.open()
    guest.open().sign_in("Robin").play("draw")
    assert guest.game.player.user.username == "Robin"


def test_a_first_move_with_a_cookie_that_has_signed_in_stores_nothing(member, guest):
    member.open()
    late = tab(guest.open())
    guest.sign_in("Robin")
    assert late.post("moves", moves="draw").status_code == 404
    assert not Game.objects.exists()


@pytest.mark.parametrize("further", ["account", "guest"])
def test_of_two_open_dailies_the_one_that_has_gone_further_goes_on(member, guest, further):
    ahead, behind = (member, guest) if further == "account" else (guest, member)
    ahead.open("/daily/").play("AC-F AD-F AH-F")
    behind.open("/daily/").play("draw " * 9).post("hint")
    assert guest.sign_in("Robin").open("/daily/").table["seq"] == "3"
    assert "We kept the game that got further" in text_of(guest.reply)
    guest.play(EASY_WIN.split(maxsplit=3)[3])
    assert "· 1 hint" in guest.reply.text
    assert DailyResult.objects.get().hinted


def test_the_first_win_stands_with_its_hint(member, guest, time_machine):
    member.open("/daily/").play(CLEAR_PILES).post("hint")
    first = member.play("finish").game
    time_machine.shift(timedelta(minutes=5))
    guest.open("/daily/").play(EASY_WIN).sign_in("Robin")
    assert DailyResult.objects.values_list("game", "hinted").get() == (first.pk, True)


@pytest.mark.parametrize("hint_first", [True, False])
def test_a_hint_in_the_other_game_counts_unless_it_came_after_the_win(member, guest, hint_first):
    steps = [
        lambda: guest.open("/daily/").post("hint"),
        lambda: member.open("/daily/").play(EASY_WIN),
    ]
    for step in steps if hint_first else reversed(steps):
        step()
    guest.sign_in("Robin")
    assert DailyResult.objects.values_list("won", "hinted").get() == (True, hint_first)


def test_a_deal_that_the_solver_called_hopeless_is_dealt(member, guest, monkeypatch):
    row = decided("unwinnable")[0]
    guest.choose(kind="random").open().play("draw")
    monkeypatch.setattr("games.features.play.offers._shuffle", lambda *_: row.cards)
    member.choose(kind="random").open().post("hint")
    assert member.table["hint-verdict"] == "unwinnable"
    guest.sign_in("Robin")
    assert (str(Tally.objects.get()), member.game.status) == ("0 of 2", "open")


def test_a_second_tap_on_sign_in_still_tells_what_the_merge_did(member, guest):
    member.open().play("draw")
    tab(guest.open().play("draw")).sign_in("Robin")
    assert "You have another unfinished game" in guest.sign_in("Robin").read("/")


def test_a_browser_keeps_to_its_game_after_it_is_closed(member):
    assert member.open().reply.cookies["solitaire_table-winnable1"]["max-age"]


@pytest.mark.parametrize("played", ["", "draw draw"])
def test_sign_up_returns_to_the_same_game(guest, played):
    guest.choose(draw=3).open()
    before = guest.play(played).faces if played else guest.faces
    assert sign_up(guest, "Robin", next="/").redirect_chain == [("/", 302)]
    assert guest.open().faces == before
    assert Player.objects.get().user.username == "Robin"


def test_sign_up_keeps_undo_history_and_hints(guest):
    dealt = guest.open().faces
    guest.play("draw draw").post("hint")
    assert guest.sign_up("Robin").open().table["free-hints"] == "2"
    assert guest.play("undo undo").faces == dealt


def test_signing_in_merges_games_tally_and_settings(member, guest):
    member.choose(felt="wine", back="ocean").open().win().new_deal().play("draw")
    member.client.post("/real-pack/", {"step": "start"})
    waiting = member.game
    member.choose(kind="random")
    on_screen = guest.choose(back="forest").open().new_deal().play("draw draw").faces
    guest.client.post("/real-pack/", {"step": "start"})

    assert guest.sign_in("Robin").open().faces == on_screen
    assert str(Tally.objects.get(kind="winnable")) == "1 of 4"
    assert Game.objects.get(pk=waiting.pk).status == "open"
    chosen = Player.objects.get().preferences
    assert (chosen.felt, chosen.back) == ("wine", "forest")
    assert PackMatch.objects.count() == 2
    assert list(audit.faults(mend=False)) == []


@pytest.mark.parametrize("asked_a_hint", [False, True])
def test_a_guest_who_made_no_move_costs_the_account_nothing(member, guest, asked_a_hint):
    waiting = member.open().play("draw").faces
    guest.open()
    if asked_a_hint:
        guest.post("hint")
    assert (guest.sign_in("Robin").open().faces == waiting) is not asked_a_hint
    assert (str(Tally.objects.get()), member.game.status) == (f"0 of {1 + asked_a_hint}", "open")


def test_a_guests_game_goes_on_here_and_changes_no_setting_of_the_account(member, guest):
    member.choose(kind="random", draw=3)
    on_screen = guest.open().play("draw").url
    assert guest.sign_in("Robin").open().url == on_screen
    chosen = Player.objects.get().preferences
    assert (chosen.kind, chosen.draw) == ("random", 3)
