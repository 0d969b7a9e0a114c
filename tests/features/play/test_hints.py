import json
import threading

import pytest

from games.engine.notation import read_moves, read_stored_cards
from games.engine.rules import legal_moves
from games.engine.seen import showing
from games.features.play.history import actions_of, known_cards
from games.solver import warmup
from games.solver.verdict import Verdict
from tests.support.deals import CLEAR_PILES, LOST, reference


def test_three_are_free_and_the_price_is_told_beforehand(guest):
    guest.practise().play("AC-F AD-F AH-F AS-F")
    prices, scores = [], []
    for _ in range(5):
        prices.append((guest.play("draw").table["free-hints"], guest.table["hint-cost"]))
        guest.post("hint")
        scores.append(guest.table["score"])
    assert prices == [("3", "0"), ("2", "0"), ("1", "0"), ("0", "25"), ("0", "25")]
    assert scores == ["50", "50", "50", "25", "0"]


def test_asking_again_in_the_same_position_is_free_even_after_leaving_it(guest):
    guest.practise().post("hint")
    first = guest.table["hint-move"]
    guest.post("hint")
    guest.play("draw").post("hint")
    guest.play("undo").post("hint")
    assert (guest.game.hints, guest.table["hint-move"]) == (2, first)
    assert guest.practise().table["free-hints"] == "1"


def test_a_hint_whose_reply_was_lost_does_not_make_the_page_stale(guest):
    guest.practise().play("draw").post("hint")
    assert guest.post("moves", seq=1, moves="AC-F").status_code == 200
    assert guest.table["seq"] == "3"


@pytest.mark.drill
@pytest.mark.parametrize("draw", [1, 3])
def test_hints_alone_win_and_no_position_repeats(guest, draw, settings):
    settings.RATE_LIMIT_FACTOR = 10
    guest.choose(draw=draw).open()
    positions = []
    while guest.table["status"] == "open":
        guest.post("hint")
        assert guest.table["hint-verdict"] == "winnable"
        assert guest.table["hint-reason"]
        positions.append(guest.play(guest.table["hint-move"]).game.position)
        assert len(set(positions)) == len(positions)
    assert guest.table["status"] == "won"


def test_a_lost_deal_is_named_for_free_with_the_way_back(guest):
    guest.practise(LOST.deal).play(LOST.moves).post("hint")
    assert (guest.table["hint-verdict"], guest.game.hints) == ("unwinnable", 0)
    assert "hint-move" not in guest.table
    assert int(guest.table["hint-undo"]) == len(LOST.line) - int(LOST.answer) + 1
    guest.play("undo " * int(guest.table["hint-undo"])).post("hint")
    assert guest.table["hint-verdict"] == "winnable"
    assert read_moves(guest.table["hint-move"])[0] in legal_moves(guest.game.state.position)


def use_the_free_ones(guest):
    guest.practise().play("AC-F AD-F AH-F AS-F")
    for _ in range(3):
        guest.play("draw").post("hint")
    return guest


def test_the_price_shown_is_the_price_paid(guest):
    use_the_free_ones(guest).play("draw").post("hint")
    prices = []
    for words in ("undo undo", "undo undo undo", "restart"):
        score, price = int(guest.play(words).table["score"]), int(guest.table["hint-cost"])
        guest.post("hint")
        assert int(guest.table["score"]) == score - price
        prices.append(price)
    assert prices == [0, 10, 0]


def test_the_page_pays_once_and_only_for_a_hint_that_it_showed(guest):
    use_the_free_ones(guest).play("draw").post("hint", pay="shown")
    assert guest.table["hint-move"]
    assert guest.play("draw").table["score"] == "50"
    guest.post("hint", pay="shown")
    seq = guest.table["seq"]
    for words in ("shown", "shown", "shown shown draw", "shown draw"):
        assert guest.post("moves", seq=seq, moves=words).status_code == 200
    assert (guest.table["score"], guest.game.hints, guest.game.moves) == ("25", 4, 10)


def test_hints_that_were_never_shown_are_logged_and_never_paid_for(guest):
    guest.practise()
    for _ in range(8):
        guest.play("draw").post("hint", pay="shown")
    assert (guest.game.hints, guest.game.asked) == (0, True)


def test_an_unsure_hint_is_free_and_uses_none_of_the_three(guest, monkeypatch):
    monkeypatch.setattr("games.solver.search.search.Search.decide", lambda *_: Verdict.UNKNOWN)
    guest.practise().play("AC-F").post("hint")
    assert (guest.table["hint-verdict"], guest.table["free-hints"]) == ("unknown", "3")


def test_the_first_hint_after_a_restart_waits_for_the_solver(guest, monkeypatch):
    guest.practise().play("AC-F")
    monkeypatch.setattr(warmup, "_loaded", threading.Event())
    guest.post("hint")
    assert guest.table["hint-verdict"] == "winnable"


def test_a_hint_to_turn_the_waste_over_says_what_that_costs(guest):
    guest.practise().play(CLEAR_PILES).play("draw " * 24).post("hint")
    assert guest.table["hint-move"] == "draw"
    assert "costs 100 points" in guest.table["hint-reason"]


def steps(visitor):
    return [move for move, _ in json.loads(visitor.table["hint-steps"])]


def test_a_whole_idea_is_one_charge(guest):
    guest.practise(reference("won-games")[0].deal).play("draw " * 24).post("hint")
    while len(idea := steps(guest)) < 3:
        guest.play(" ".join(idea)).post("hint")
    taken = guest.game.hints
    for done, move in enumerate(idea[:-1], 1):
        assert guest.play(move).table["hint-cost"] == "0"
        guest.post("hint")
        assert (steps(guest), guest.game.hints) == (idea[done:], taken)
        assert actions_of(guest.game).last().word == "advice"
    guest.play(idea[-1]).post("hint", pay="nothing")
    assert "hint-move" not in guest.table
    guest.post("hint")
    assert guest.game.hints == taken + 1


def test_cards_shown_by_moves_that_were_taken_back_count_as_seen(guest):
    guest.practise().play("draw draw restart AD-F undo")
    assert known_cards(guest.game) - showing(guest.game.start) == set(read_stored_cards("8C 8D AH"))
