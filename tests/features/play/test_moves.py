"""The move protocol."""

import gzip
import random
from datetime import timedelta

import pytest
from django.db import IntegrityError, connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from games.engine.cards import PACK
from games.engine.notation import write_cards, write_moves
from games.engine.position import Position
from games.engine.rules import legal_moves, play_all
from games.engine.seen import seen_after
from games.features.play import history, log
from games.features.upkeep import audit
from games.models import Action, Deal, Game
from tests.support.deals import CLEAR_PILES, EASY_WIN, easy_deal, reference
from tests.support.seeded import aimless_game
from tests.support.visitor import Visitor, attributes


def logged(visitor):
    return " ".join(history.actions_of(visitor.game).values_list("word", flat=True))


@pytest.mark.parametrize("url", ["/", "/board/", "/me/", "/settings/", "/real-pack/", "/practice/"])
def test_looking_writes_nothing(guest, url):
    with CaptureQueriesContext(connection) as queries:
        assert guest.client.get(url).status_code == 200
    assert all(query["sql"].lstrip().startswith("SELECT") for query in queries)


def test_a_reload_shows_the_same_deal_and_the_first_move_stores_it(guest):
    shown = guest.open().faces
    assert len(shown) == 7
    assert guest.open().faces == shown != Visitor().open().faces
    assert shown < guest.play("draw").faces == guest.open().faces
    assert logged(guest) == "draw"


def test_a_repeated_post_applies_once(guest):
    guest.practise().play("draw AC-F")
    assert guest.post("moves", seq=0, moves="draw AC-F").status_code == 200
    assert guest.table["notice"] == "Those moves were already saved."
    assert guest.post("moves", seq=0, moves="draw AC-F AD-F").status_code == 200
    assert logged(guest) == "draw AC-F AD-F"


@pytest.mark.parametrize(
    ("seq", "moves", "status", "reason"),
    [
        (2, "KS-1", 422, "The king of spades is not free to move."),
        (2, "finish", 422, "This deal cannot be finished for you yet."),
        (2, "draw blah", 400, "“BLAH” is not a move"),
        (2, "hint", 400, "“HINT” is not a move"),
        (2, "", 400, "Send from 1 to 500 moves"),
        (2, "draw " * 501, 400, "Send from 1 to 500 moves"),
        ("two", "draw", 400, "does not say which action"),
        (0, "AD-F", 409, "went on in another tab"),
        (0, "draw", 409, "went on in another tab"),
        (9, "draw", 409, "went on in another tab"),
    ],
)
def test_a_bad_post_changes_nothing_and_gets_the_true_table(guest, seq, moves, status, reason):
    before = guest.practise().play("draw AC-F").faces
    assert guest.post("moves", seq=seq, moves=moves).status_code == status
    assert reason in guest.table["notice"]
    assert (guest.table["seq"], guest.faces, logged(guest)) == ("2", before, "draw AC-F")


def test_a_refused_first_move_stores_nothing(guest):
    assert guest.open().post("moves", moves="undo").status_code == 422
    assert len(guest.faces) == 7
    assert [model.objects.count() for model in (Game, Deal, Player)] == [0, 0, 0]


def test_the_moves_before_an_illegal_one_stand(guest):
    assert guest.practise().post("moves", moves="AC-F KS-1 draw").status_code == 422
    assert logged(guest) == "AC-F"


@pytest.mark.parametrize("stored", [True, False])
def test_another_players_game_is_a_404(guest, member, stored):
    for owner, other in ((guest, member), (member, guest), (guest, Visitor())):
        owner.open()
        if stored:
            owner.play("draw")
        other.open()
        other.url, other.ticket = owner.url, owner.ticket
        for endpoint in ("moves", "hint", "new-deal", "retry"):
            assert other.post(endpoint, moves="draw", seq=owner.table["seq"]).status_code == 404
        for page in ("", "table/", "review/"):
            assert other.client.get(owner.url + page, {"ticket": owner.ticket}).status_code == 404


def test_a_post_needs_the_csrf_token(guest):
    guest.client = Client(enforce_csrf_checks=True)
    assert guest.open().post("moves", moves="draw").status_code == 403
    token = guest.client.cookies["csrftoken"].value
    assert guest.post("moves", moves="draw", csrfmiddlewaretoken=token).status_code == 200


@pytest.mark.parametrize("played", ["", "KD-1", "KD-1 AD-F AH-F KH-2"])
def test_draw_undo_draw_is_identical_for_short_groups_and_across_a_pass(guest, played):
    guest.practise(write_cards(easy_deal(PACK[28:][::-1])), draw=3).play(f"AC-F draw {played}")
    for _ in range(20):
        before, drawn = guest.game.position, guest.play("draw").game.position
        assert guest.play("undo").game.position == before
        assert guest.play("draw").game.position == drawn


def test_an_undone_card_is_face_down_absent_and_refused(guest):
    assert "AH" in guest.practise().play("AD-F").faces
    assert "AH" not in guest.play("undo").reply.text
    assert guest.post("moves", moves="AH-F").status_code == 422


def test_undo_after_a_reload_reaches_the_deal_and_restores_the_score(guest):
    dealt = guest.practise().faces
    guest.play("AC-F AD-F").play("draw " * 70).play("undo " * 65).play("AH-F").practise()
    assert guest.play("undo " * 7).table["score"] == "10"
    assert (guest.play("undo").faces, guest.table["score"]) == (dealt, "0")
    assert guest.post("moves", moves="undo").status_code == 422


def test_restart_is_the_same_game_and_no_loss(guest):
    dealt = guest.open().faces
    assert guest.play("draw draw restart").faces == dealt
    assert "0 of 1" in guest.play("draw").read("/board/")
    assert Game.objects.count() == 1


def test_finish_wins_once_and_a_won_game_is_final(guest):
    assert guest.practise().table["finish"] == "0"
    guest.play(CLEAR_PILES)
    assert guest.practise().table["finish"] == "1"
    assert "You won" in guest.play("finish").reply.text
    assert guest.table["score"] == str(52 * 10 + 21 * 5)
    for word in ("undo", "restart", "finish", "draw", "KS-1"):
        assert guest.post("moves", moves=word).status_code == 422
    assert "You won" in guest.open(guest.url).reply.text


def test_the_table_says_stuck_and_the_deal_stays_open(guest):
    ends = (guest.practise(row.deal).play(row.moves) for row in reference("lost-games"))
    stuck = next(each for each in ends if each.table["stuck"] == "1")
    assert stuck.play("restart").table["stuck"] == "0"


def test_every_action_runs_the_clock_and_a_night_away_costs_two_minutes(guest, time_machine):
    time_machine.move_to("2026-05-01 10:00Z", tick=False)
    guest.practise().post("hint")
    for seconds, words in ((500, "draw"), (7, "draw"), (3, "undo"), (40_000, "restart")):
        time_machine.shift(timedelta(seconds=seconds))
        guest.play(words)
    time_machine.shift(timedelta(seconds=10))
    game = guest.play(EASY_WIN).game
    assert (game.seconds, game.score) == (140, 625 + 700_000 // 140)


def test_a_full_game_refuses_more_and_can_still_be_left(guest, monkeypatch):
    monkeypatch.setattr(log, "MOST_ACTIONS", 5)
    monkeypatch.setattr(history, "MOST_ACTIONS", 5)
    assert guest.open().post("moves", moves="draw " * 6).status_code == 422
    assert "reached its limit of 5 moves" in guest.table["notice"]
    assert guest.table["seq"] == "5"
    assert guest.new_deal().table["seq"] == "0"


def test_the_log_cannot_be_rewritten(guest):
    guest.open().play("draw")
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        Action.objects.update(word="undo")


@pytest.mark.parametrize("words", ["draw", "undo"])
def test_a_move_is_small_and_takes_few_queries(member, words):
    member.open().play("draw " * 24)
    with CaptureQueriesContext(connection) as queries:
        member.play(words)
    assert len([each for each in queries if "SAVEPOINT" not in each["sql"]]) <= 5
    assert len(gzip.compress(member.reply.content)) <= 1_500


@pytest.mark.parametrize("seed", range(6))
def test_the_log_rebuilds_snapshot_and_tally_after_any_play(guest, seeded_deals, seed):
    source = random.Random(seed)
    guest.choose(kind="random", draw=source.choice([1, 3])).open().play("draw")
    for _ in range(80):
        game, roll = guest.game, source.random()
        if roll < 0.04:
            guest.new_deal().play("draw")
        elif roll < 0.08:
            guest.post("hint")
        elif roll < 0.3 and game.moves:
            guest.play("restart" if roll < 0.1 else "undo " * source.randint(1, game.moves))
        else:
            guest.play(str(source.choice(legal_moves(game.state.position))))
    assert list(audit.faults(mend=False)) == []
    game = guest.game
    assert play_all(game.start, history.standing_moves(game)) == game.state.position


@pytest.mark.parametrize("seed", range(8))
def test_shuffling_the_unseen_cards_changes_no_reply(guest, time_machine, seed):
    time_machine.move_to("2026-05-01 10:00Z", tick=False)
    draw = (1, 3)[seed % 2]
    deal, moves = aimless_game(seed, draw, 6 + 15 * seed)
    seen = seen_after(Position.dealt(deal, draw), moves).known
    unseen = [card for card in deal if card not in seen]
    others = iter(random.Random(seed).sample(unseen, len(unseen)))
    twin = [card if card in seen else next(others) for card in deal]
    probes = [f"{card}-{to}" for card in write_cards(unseen).split() for to in ("F", 1 + seed % 7)]

    def replies(cards):
        visitor = Visitor().practise(write_cards(cards), draw)
        page = attributes(visitor.reply.text, "table"), visitor.faces
        words = [*write_moves(moves).split(), *probes, "finish", "undo", "x", "restart"]
        answers = (visitor.post("moves", moves=word) for word in words)
        return page, [(reply.status_code, reply.text) for reply in answers]

    assert tuple(twin) != deal
    assert replies(deal) == replies(twin)
