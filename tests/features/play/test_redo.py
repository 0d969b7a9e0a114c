"""Redo, and taking back a Restart."""

import json
import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.engine.actions import read_logged
from games.engine.history import History
from games.engine.rules import legal_moves, play_all
from games.engine.seen import showing
from games.features.play import log, store
from games.features.play.history import known_cards, plays_of, standing_moves, undo_list
from games.features.upkeep import audit
from games.models import Action
from tests.support.visitor import attributes


def steps(visitor):
    reply = visitor.client.get(f"{visitor.url}table/", {"ticket": visitor.ticket})
    return json.loads(attributes(reply.text, "table")["steps"])


def figures(visitor):
    return visitor.game.position, visitor.table["score"], visitor.table["moves"]


def test_redo_goes_as_far_as_undo_went_and_a_move_ends_it(guest):
    before = figures(guest.practise().play("AC-F AD-F draw"))
    assert figures(guest.play("undo undo undo").practise().play("redo redo redo")) == before
    assert guest.post("moves", moves="redo").status_code == 422
    assert guest.play("undo AH-F").post("moves", moves="redo").status_code == 422


def test_undo_takes_back_a_restart_and_redo_makes_it_again(guest):
    before = figures(guest.practise().play("AC-F AD-F" + " draw" * 70))
    dealt = figures(guest.play("restart"))
    assert figures(guest.play("draw").play("undo").play("undo")) == before
    assert figures(guest.play("redo")) == dealt
    assert guest.post("moves", moves="restart").status_code == 422


def test_the_page_is_told_which_moves_were_automatic(guest):
    guest.practise().post("moves", moves="draw AC-F restart undo undo", automatic="1")
    expected = [[["stock", "waste", 1, 0], 0, 0], [["1", "F1", 1, 0], 10, 1], [None, 0, 0]]
    assert steps(guest) == {"steps": expected, "place": 1}


def test_a_log_of_the_first_rules_is_played_on(guest):
    game = guest.practise().play("draw").game
    old = log.Log(game)
    for word in ("restart", "AC-F", "draw", "undo"):
        old.replay(Action(word=word, at=timezone.now()))
    store.save(game, old.added)
    assert steps(guest) == {"steps": [[["1", "F1", 1, 0], 10, 0]], "place": 1}
    guest.practise().play("undo redo undo")
    assert guest.post("moves", moves="undo").status_code == 422
    assert list(audit.faults(mend=False)) == []


def test_a_redo_reads_a_few_rows_however_long_the_game(member):
    member.open().play("draw " * 300).play("undo")
    with CaptureQueriesContext(connection) as queries:
        member.play("redo")
    reads = [each["sql"] for each in queries if 'FROM "games_action"' in each["sql"]]
    assert len(reads) == 1
    assert "BETWEEN" in reads[0]


@pytest.mark.parametrize("seed", range(4))
def test_the_stored_links_follow_the_engines_history(guest, seeded_deals, seed):
    source = random.Random(seed)
    game = guest.choose(kind="random", draw=(1, 3)[seed % 2]).open().play("draw").game
    shown = showing(game.start) | showing(game.state.position)
    for _ in range(70):
        history = History(plays_of(game))
        fits = {
            "undo": history.place > 0,
            "redo": history.place < len(history.steps),
            "restart": bool(history.standing),
        }
        move = str(source.choice(legal_moves(game.state.position)))
        (word,) = source.choices([*fits, move], [4, 3, 1, 4])
        assert (guest.post("moves", moves=word).status_code == 200) == fits.get(word, True)
        game = guest.game
        shown |= showing(game.state.position)
        moves = standing_moves(game)
        assert (play_all(game.start, moves), len(moves)) == (game.state.position, game.moves)
        kept = undo_list(game)
        assert kept.points[kept.place] == game.points
    assert known_cards(game) == shown
    assert read_logged("redo") in plays_of(game)
    assert list(audit.faults(mend=False)) == []
