"""The coach beside real cards, as the server sees it."""

import html
import re
from datetime import date, timedelta

import pytest

from games.engine import Position, Seen, code, play_all, read_deal, read_moves
from games.features.upkeep import audit
from games.formats import write_table
from games.models import DailyResult, Game, PackMatch
from tests.support.deals import EASY, EASY_WIN
from tests.support.tables import EXAMPLE
from tests.support.visitor import Visitor, store_daily

BEGAN = 1_777_629_600_000


def ask(visitor, table):
    return visitor.client.post("/real-pack/coach/advice/", {"table": table})


def count(visitor, result="won", began=BEGAN, match=""):
    fields = {"began": began, "result": result, "match": match}
    return visitor.client.post("/real-pack/coach/result/", fields)


def table_of(game):
    return write_table(Seen.of(game.state.position))


def test_advice_comes_in_steps_with_its_chance_and_stores_nothing(guest):
    reply = ask(guest, EXAMPLE).json()
    assert (reply["answer"], reply["notice"], reply["table"]["draw"]) == ("look", "", 3)
    assert re.fullmatch(r"Chance to win: \d+%", reply["outlook"])
    assert all(step["moves"] and step["text"] for step in reply["steps"])
    assert not Game.objects.exists()


def test_a_whole_deal_is_a_table_with_every_card_known(guest):
    assert ask(guest, EASY).json()["outlook"] == "You will win if you follow these steps."


@pytest.mark.parametrize(
    ("table", "fault"),
    [(EXAMPLE.replace("9C", "7H"), "7♥"), ("", "52 cards"), ("? " * 2000, "2,000")],
)
def test_a_table_that_cannot_be_is_refused(guest, table, fault):
    reply = ask(guest, table)
    assert reply.status_code == 400
    assert fault in reply.json()["error"]


def test_practice_sends_a_table_in_play_to_the_coach(guest):
    link = re.search(
        r'href="(/real-pack/coach/[^"]+)"', guest.client.get("/practice/", {"deal": EXAMPLE}).text
    )[1]
    assert EXAMPLE in html.unescape(guest.client.get(html.unescape(link)).text)


def test_asking_about_ones_own_open_game_is_one_hint_there(guest):
    game = guest.open().play("draw draw").game
    assert not ask(Visitor(), table_of(game)).json()["notice"]
    assert not ask(guest, EXAMPLE).json()["notice"]
    assert guest.game.is_clean
    assert "counts as a hint" in ask(guest, table_of(game)).json()["notice"]
    assert not ask(guest, table_of(game)).json()["notice"]
    assert (guest.game.hints, guest.game.is_clean) == (1, False)
    guest.play("draw")
    assert list(audit.faults(mend=False)) == []


def test_asking_about_a_live_daily_counts_even_before_it_is_begun(guest, clock):
    store_daily(date(2026, 5, 1))
    guest.read("/real-pack/coach/")
    ahead = play_all(Position.dealt(read_deal(EASY), 1), read_moves("AC-F AD-F AH-F draw"))
    assert ask(guest, write_table(Seen.of(ahead))).json()["notice"]
    guest.open("/daily/").play(EASY_WIN)
    assert (DailyResult.objects.get().hinted, guest.game.is_clean) == (True, False)
    assert not ask(guest, write_table(Seen.of(ahead))).json()["notice"]
    assert list(audit.faults(mend=False)) == []


def test_a_daily_that_has_not_begun_for_the_player_gets_no_advice(guest, clock):
    store_daily(date(2026, 5, 2))
    assert "has not begun" in ask(guest, EASY).json()["error"]


def test_a_result_counts_once_and_can_be_corrected(guest):
    for result in ("lost", "lost", "won"):
        reply = count(guest, result)
    assert reply.json()["text"] == "You have won 1 of 1 with real cards."
    count(guest, "lost", BEGAN + 1)
    assert "Won 1 of 2" in guest.read("/real-pack/")


@pytest.mark.parametrize("is_marked_there", [False, True])
def test_a_result_ends_the_game_that_was_started_on_the_tally(guest, is_marked_there):
    guest.client.post("/real-pack/", {"step": "start"})
    match = ask(guest, EXAMPLE).json()["match"]
    if is_marked_there:
        PackMatch.objects.update(came_out=True)
    count(guest, match=match)
    count(guest, match=match)
    assert list(PackMatch.objects.values_list("came_out", flat=True)) == [True]


def test_an_old_table_leaves_a_newer_game_in_play(guest):
    guest.client.post("/real-pack/", {"step": "start"})
    count(guest)
    assert set(PackMatch.objects.values_list("came_out", flat=True)) == {None, True}


def test_one_wrong_card_does_not_hide_ones_own_game(guest):
    game = guest.open().play("draw").game
    wrong = table_of(game).replace(code(game.start.piles[6][-1]), code(game.start.stock[0]))
    assert ask(guest, wrong).json()["notice"]


def test_a_daily_that_nobody_can_see_yet_is_not_confirmed(guest, clock):
    clock.shift(-timedelta(hours=5))
    store_daily(date(2026, 5, 2))
    assert ask(guest, EASY).status_code == 200


def test_typed_tables_take_the_passes_chosen_on_the_page(guest):
    reply = guest.client.post("/real-pack/coach/advice/", {"table": EXAMPLE, "passes": 0})
    assert reply.json()["table"]["passesLeft"] == 0


@pytest.mark.parametrize("fields", [("draw", BEGAN), ("won", "x"), ("won", 10**14 - 1)])
def test_a_bad_result_is_refused(guest, fields):
    assert count(guest, *fields).status_code == 400
