"""Offline deals as the server sees them."""

import json
import re
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.engine.notation import read_deal
from games.engine.position import Position
from games.features.offline.service_worker import FILES
from games.features.players import erase
from games.models import Action, CleanTally, DailyResult, Deal, Game, Streak, Tally
from games.solver.dealing import proven_line
from games.solver.grades import Grade
from games.solver.grading import has_grade
from tests.support.deals import CLEAR_PILES, EASY, EASY_WIN
from tests.support.offline import deal_easy_ones, pack, send
from tests.support.visitor import PASSWORD, Visitor, attributes


@pytest.fixture
def easy(monkeypatch):
    deal_easy_ones(monkeypatch)


def tally(visitor):
    found = re.search(r"Offline deals Won (\d+ of \d+)", visitor.read("/me/"))
    return found and found[1]


def test_a_pack_is_proven_in_the_players_draw_and_grade_and_stores_no_game(guest):
    deals = pack(guest.choose(draw=3, grade="medium"))
    starts = [Position.dealt(read_deal(each["deal"]), 3) for each in deals]
    assert {(each["draw"], each["grade"]) for each in deals} == {(3, "medium")}
    assert all(has_grade(start, Grade.MEDIUM) and proven_line(start) for start in starts)
    assert len(set(starts)) == 3
    assert not Deal.objects.exists()


def test_deals_are_shared_with_no_other_batch_player_or_counted_game(guest):
    first = pack(guest.choose(grade="any"))
    assert pack(guest) == first
    others = pack(guest, batch="b") + pack(Visitor().choose(grade="any"))
    counted = [guest.open().play("draw").game.deal.cards, guest.new_deal().play("draw").game.deal]
    cards = [*(each["deal"] for each in first + others), *map(str, counted)]
    assert len(set(cards)) == 11


@pytest.mark.parametrize("fields", [{"count": 21}, {"count": 0}, {"count": "x"}, {"batch": ""}])
def test_a_bad_request_for_deals_is_refused(guest, fields):
    reply = guest.client.post("/offline/deals/", {"count": 1, "batch": "a"} | fields)
    assert reply.status_code == 400
    assert re.match("Ask for 1 to 20|Name the batch", reply.json()["reason"])


def test_packs_are_rate_limited(guest, easy, time_machine):
    time_machine.move_to("2026-05-01 12:00Z", tick=False)
    fields = {"count": 1, "batch": "a"}
    statuses = [guest.client.post("/offline/deals/", fields).status_code for _ in range(7)]
    assert statuses == [200] * 6 + [429]


def test_games_are_replayed_counted_on_the_own_page_and_nowhere_else(member, easy):
    won, left, untouched = pack(member)
    reply = send(member, won, age=3_600_000)
    assert (reply.status_code, reply.json()["won"], reply.json()["dealt"]) == (201, 1, 1)
    assert send(member, left, "advice draw AC-F undo redo", automatic="2").status_code == 201
    assert send(member, untouched, "").status_code == 201
    game = Game.objects.get(key=won["key"])
    assert (game.kind, game.seconds, game.is_clean) == ("offline", 56, False)
    assert game.score == 520 + 21 * 5 + 700_000 // 56
    assert abs(timezone.now() - timedelta(hours=1) - game.ended_at) < timedelta(seconds=30)
    assert Action.objects.get(automatic=True).word == "AC-F"
    assert tally(member) == "1 of 3"
    assert not any(model.objects.exists() for model in (Tally, CleanTally, DailyResult, Streak))
    assert "Offline" not in member.read("/board/") + member.read("/board/clean/")
    call_command("check_games")
    exported = json.loads(b"".join(member.client.get("/me/download/").streaming_content))
    assert [each["deal"] for each in exported["games"]] == [
        each["deal"] for each in (won, left, untouched)
    ]


def test_an_offline_game_is_whole_in_the_download_and_the_admin(member, easy, admin_client):
    (dealt,) = pack(member, 1)
    send(member, dealt, "draw AC-F undo")
    (game,) = member.download()["games"]
    assert (game["kind"], game["status"], game["seconds"]) == ("offline", "left", 4)
    assert [word for _, word in game["log"]] == ["draw", "AC-F", "undo"]
    listed = admin_client.get("/admin/games/game/", {"kind__exact": "offline"}).text
    page = admin_client.get(f"/admin/games/game/{Game.objects.get().pk}/change/").text
    assert all(dealt["key"] in each and "Robin" in each for each in (listed, page))


def test_an_offline_win_has_a_review_and_makes_no_challenge(guest, easy):
    (dealt,) = pack(guest, 1)
    send(guest, dealt)
    address = f"/games/{dealt['key']}/"
    review = guest.client.get(address, follow=True)
    assert (review.status_code, review.redirect_chain) == (200, [(f"{address}review/", 302)])
    assert "/challenge/" not in review.text + guest.client.get(f"{address}table/").text
    assert guest.client.post(f"{address}moves/", {"seq": 29, "moves": "undo"}).status_code == 422
    assert guest.client.post(f"{address}retry/", {"step": 3}).status_code == 302
    call_command("check_games")


def test_posting_twice_stores_once_and_the_first_result_stands(guest, easy):
    (dealt,) = pack(guest, 1)
    assert [send(guest, dealt, "draw").status_code for _ in range(2)] == [201, 200]
    other = send(guest, dealt)
    assert (other.status_code, "first stands" in other.json()["reason"]) == (422, True)
    assert (tally(guest), Action.objects.count(), Deal.objects.count()) == ("0 of 1", 1, 1)


BAD = [
    ({"moves": "draw 7S-F"}, 422, "Move 2 is not legal. The seven of spades is not free"),
    ({"moves": "finish"}, 422, "cannot be finished"),
    ({"moves": f"{EASY_WIN} draw"}, 422, "already won"),
    ({"moves": CLEAR_PILES, "status": "won"}, 422, "do not lead to the result"),
    ({"status": "left"}, 422, "do not lead to the result"),
    ({"deal": EASY}, 422, "not those that were dealt"),
    ({"draw": 3}, 422, "not those that were dealt"),
    ({"grade": "expert"}, 422, "not those that were dealt"),
    ({"grade": "\0" * 99}, 422, "not those that were dealt"),
    ({"deal": EASY[3:]}, 400, "each of the 52 cards once"),
    ({"moves": "draw hint"}, 400, "is not a move"),
    ({"moves": "draw " * 3_001}, 400, "3,000 actions"),
    ({"gaps": "1 2"}, 400, "a time for every move"),
    ({"age": "-1"}, 400, "whole numbers"),
    ({"status": "open"}, 400, "won or left"),
    ({"key": "clock"}, 400, "which deal"),
    ({"draw": "undefined"}, 400, "1 or 3"),
]


def test_a_damaged_or_illegal_game_is_refused_with_a_reason_and_blocks_no_other(guest, easy):
    (dealt,) = pack(guest, 1)
    for changes, status, reason in BAD:
        reply = send(guest, dealt, **changes)
        assert (reply.status_code, reason in reply.json()["reason"]) == (status, True), changes
    assert not Player.objects.exists()
    assert send(guest, dealt).status_code == 201


def test_the_longest_game_fits_and_wild_times_are_bounded(guest, easy):
    longest, wild = pack(guest, 2)
    fields = {"gaps": "120000 " * 3_000, "automatic": " ".join(map(str, range(3_000)))}
    assert send(guest, longest, "AC-F1 restart " * 1_500, **fields).status_code == 201
    assert send(guest, wild, "draw draw", gaps=f"5 {'9' * 12}", age="9" * 12).status_code == 201
    assert Game.objects.get(key=wild["key"]).seconds == 120
    call_command("check_games")


def test_a_guests_games_follow_them_into_an_account_and_no_other(member, easy):
    guest, stranger = Visitor(), Visitor().sign_up("Sam")
    before, after, _ = pack(guest)
    send(guest, before)
    assert send(member, after).status_code == 409
    guest.sign_in("Robin")
    held = {"held": f"{after['owner']} {pack(stranger)[0]['owner']}"}
    standing = guest.client.get("/offline/standing/", held).json()
    assert standing["theirs"] == [after["owner"]]
    assert send(stranger, after).status_code == 409
    assert send(stranger, after, owner=pack(stranger)[0]["owner"]).status_code == 422
    assert send(guest, after, "draw", owner=standing["owner"]).status_code == 201
    assert send(guest, before).status_code == 200
    assert (tally(member), tally(stranger)) == ("1 of 2", None)
    call_command("check_games")


def test_signing_out_and_deleting_tell_the_browser_whose_games_to_remove(member, easy):
    (dealt,) = pack(member, 1)
    assert attributes(member.open().reply.text, "settings-post")["owner"] == dealt["owner"]
    assert (
        member.client.post("/accounts/logout/")
        .cookies["solitaire_left"]
        .value.startswith(dealt["owner"])
    )
    assert send(member, dealt).status_code == 409
    assert send(member.sign_in("Robin"), dealt).status_code == 201
    assert "solitaire_left" not in member.client.post("/me/delete/", {"password": "wrong"}).cookies
    reply = member.client.post("/me/delete/", {"password": PASSWORD})
    assert reply.cookies["solitaire_left"].value.startswith(dealt["owner"])
    assert send(member, dealt).status_code == 409
    assert not Deal.objects.exists()


def test_a_guest_is_not_pruned_on_the_day_that_an_old_game_arrives(guest, easy, time_machine):
    first, second = pack(guest, 2)
    send(guest, first)
    time_machine.move_to(timezone.now() + timedelta(401))
    send(guest, second, age=401 * 86_400_000)
    time_machine.shift(timedelta(1))
    assert erase.delete_idle_guests() == 0


def test_all_that_the_worker_keeps_is_the_same_for_everyone(member, django_assert_num_queries):
    member.choose(felt="wine")
    for address in ("/offline/", "/offline/no-network/", "/service-worker.js"):
        with django_assert_num_queries(0):
            reply = member.client.get(address)
        assert (reply.text, len(reply.cookies)) == (Client().get(address).text, 0)
        assert not re.search("Robin|data-owner|csrf|data-card=", reply.text)
        loaded = re.findall(r'(?:src|use href|"stylesheet" href)="/static/([^"#]+)', reply.text)
        assert set(loaded) <= set(FILES)


def test_offline_games_take_from_what_a_player_can_store_in_a_day(guest, easy, monkeypatch):
    monkeypatch.setattr("accounts.limits.ACTIONS_A_DAY", 300)
    replies = [send(guest, dealt, "draw " * 150) for dealt in pack(guest, 2)]
    assert [reply.status_code for reply in replies] == [201, 429]
