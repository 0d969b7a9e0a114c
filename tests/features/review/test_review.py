import json
import random
import re

import pytest

from games import tasks
from games.engine import finishing_line
from games.engine.notation import read_moves
from games.engine.rules import play_all
from games.features.players import erase
from games.features.review import reviews
from games.models import Game, Review
from games.solver import review as solver
from tests.support.deals import CLEAR_PILES, EASY, EASY_WIN, LOST, decided, reference
from tests.support.trap import TRAP_DEAL, TRAPPED
from tests.support.visitor import Visitor, attributes, text_of


def review_of(visitor, **query):
    visitor.post("new-deal")
    return visitor.client.get(f"{visitor.url}review/", query)


def test_a_lost_game_names_the_move_among_those_that_stood(guest):
    guest.practise(LOST.deal).play("draw draw restart draw undo").play(LOST.moves)
    assert f"move {LOST.answer}" in text_of(review_of(guest)).lower()
    kept = Review.objects.get()
    instead = LOST.line[: kept.lost_at - 1] + read_moves(kept.instead)
    assert solver.review(LOST.start, instead).outcome == "alive"
    assert play_all(LOST.start, read_moves(kept.line)).won


@pytest.mark.parametrize("back", ["restart", "undo " * len(LOST.line)], ids=["restart", "undo"])
def test_a_game_that_was_taken_back_and_left_shows_the_attempt_that_was_played(guest, back):
    page = review_of(guest.practise(LOST.deal).play(LOST.moves).play(back))
    assert len(json.loads(attributes(page.text, "main")["effects"])) == len(LOST.line)
    assert Review.objects.get().lost_at == int(LOST.answer)


def test_a_hopeless_deal_and_a_living_one_are_told_apart(guest):
    hopeless = decided("unwinnable")[0]
    page = text_of(review_of(guest.practise(hopeless.deal).play("draw")))
    assert "This deal was impossible" in page
    assert "Show me a win" not in page
    assert "You could still have won" in text_of(review_of(guest.practise().play("AC-F")))


def test_an_undecided_game_says_so(guest, monkeypatch):
    monkeypatch.setattr(reviews, "SECONDS", 0)
    hard = reference("lost-games")[2]
    assert "We could not tell" in text_of(review_of(guest.practise(hard.deal).play(hard.moves)))


def test_a_review_is_computed_once(guest, monkeypatch):
    first = text_of(review_of(guest.practise().play("AC-F")))
    monkeypatch.delattr(tasks, "judgement")
    assert text_of(guest.client.get(f"{guest.url}review/")) == first


def test_a_won_game_steps_through_to_the_last_card(guest):
    page = review_of(guest.practise().play(EASY_WIN))
    assert "You won" in text_of(page)
    assert len(json.loads(attributes(page.text, "main")["effects"])) == 28 + 48


def test_a_mistake_is_told_in_cards_and_counts_on_the_players_page(guest):
    assert "Accuracy" not in guest.read("/me/")
    page = text_of(review_of(guest.practise(TRAP_DEAL).play(TRAPPED))).replace("\ufe0e", "")
    assert "Move 60 lost the game" in page
    assert "the only place for the 6 ♠ . The 6 ♠ lay on 3 face-down cards." in page
    sums = re.search(r"start (\d+)% .*? moves (\S+)% .*? luck (\S+)% .*? end (\d+)%", page).groups()
    first, moves, cards, last = (int(each.replace("\N{MINUS SIGN}", "-")) for each in sums)
    assert (first + moves + cards, moves < -20) == (last, True)

    accuracy = re.search(r"Accuracy of your moves (\d+%)", page)[1]
    assert "Accuracy" not in text_of(review_of(guest.practise().play("AC-F")))
    assert f"Accuracy in Draw 1 {accuracy}" in guest.read("/me/")


def test_the_moves_that_a_retry_replays_are_not_judged_again(guest):
    review_of(guest.practise(TRAP_DEAL).play(TRAPPED))
    guest.open(guest.post("retry", step=60)["Location"])
    page = text_of(review_of(guest.play("draw")))
    assert "was made for you" in page
    assert "Effect of your moves 0" in page
    assert "in your last reviewed game." in guest.read("/me/")


def test_following_hints_costs_nothing(guest):
    row = decided("winnable", 3)[4]
    pay = "shown"
    guest.practise(row.deal, 3).post("hint", pay=pay)
    while guest.game.moves < 70:
        moves = [move for move, _ in json.loads(guest.table["hint-steps"])]
        paying = ["shown"] * (pay == "shown")
        pay = "nothing" if "hint-goes-on" in guest.table else "shown"
        guest.play(" ".join(paying + moves)).post("hint", pay=pay)
    assert "Effect of your moves 0" in text_of(review_of(guest))


def test_every_attempt_can_be_opened_and_tried_again(guest):
    page = text_of(review_of(guest.practise().play("AC-F AD-F restart draw")))
    assert "Try 1: 2 moves Try 2: 1 move" in page
    assert "You could still have won" in guest.read(f"{guest.url}review/", attempt=1)
    for wrong in ("0", "3", "x", "9" * 5_000):
        assert guest.client.get(f"{guest.url}review/", {"attempt": wrong}).status_code == 404
    guest.open(guest.post("retry", attempt=1, step=2)["Location"])
    assert guest.game.state.position.cards_home == 2


def test_a_review_from_before_the_coach_gains_its_findings_when_opened(guest):
    guest.practise().play("AC-F").post("new-deal")
    Review.objects.create(game=guest.game, outcome="alive")
    assert "Effect of your moves 0" in guest.read(f"{guest.url}review/")
    assert Review.objects.get().judgement


def test_a_game_deleted_during_the_thinking_stores_nothing(guest, monkeypatch):
    search = tasks.judgement.search

    def delete_and_search(*args):
        erase.delete_games(Game.objects.all())
        return search(*args)

    monkeypatch.setattr(tasks.judgement, "search", delete_and_search)
    assert review_of(guest.practise().play("AC-F")).status_code == 200
    assert not Review.objects.exists()


def test_an_open_game_has_no_review_retry_or_link(guest):
    guest.open().play("draw")
    assert guest.client.get(f"{guest.url}review/").status_code == 404
    assert guest.post("retry", step=0).status_code == 404
    assert all("/deal/" not in guest.client.get(url).text for url in ("/", "/me/", guest.url))


def test_the_link_lays_out_the_same_deal_as_practice(guest):
    dealt = guest.choose(draw=3).open().faces
    link = re.search(r'data-share="http://testserver([^"]+)"', review_of(guest).text)[1]
    friend = Visitor().open(link)
    assert friend.faces == dealt
    assert friend.play("draw").game.title == "Practice · Draw 3"
    assert "damaged" in text_of(friend.client.get(link[:-5] + "/"))


def test_a_retry_starts_from_that_move_and_can_undo_to_the_deal(guest):
    dealt = guest.practise(LOST.deal).faces
    review_of(guest.play(LOST.moves))
    guest.open(guest.post("retry", step=11)["Location"])
    assert guest.game.state.position == play_all(LOST.start, LOST.line[:11])
    assert guest.play("undo " * 11).faces == dealt


@pytest.mark.parametrize("step", ["", "-1", "76", "77", "1e3"])
def test_a_retry_from_nowhere_is_refused(guest, step):
    guest.practise().play(EASY_WIN)
    assert guest.post("retry", step=step).status_code == 400
    assert Game.objects.count() == 1


def test_the_offer_of_a_review_can_be_followed_from_any_page(guest):
    guest.open().post("new-deal")
    assert f'href="{guest.url}review/">Review it' in guest.client.get("/me/").text


LOST_EARLY = (
    "7D 6C 3C TD 4D 8D KD 2S 4H 8C 5D 3S 2H QS 6S TS JD JC 9D 2C JS 6D 7S QH 5H 7C AH 4C 5S 9H QD "
    "6H TC 3H AS QC KH 8S 9C 5C 3D KC 7H AD KS 8H 9S 4S AC JH TH 2D",
    "draw draw draw draw 6H-5 draw draw 3H-7 2S-7 6C-1 draw AS-F 2S-F draw draw KH-2 QC-2 draw "
    "8S-4 7D-4 draw draw 5C-5 draw draw KC-1 draw draw AD-F draw draw draw draw draw AC-F draw "
    "JH-2 draw draw 2D-F draw draw draw draw QD-1 draw TC-2 9H-2 draw draw 3D-F" + " draw" * 10,
)


def test_a_mistake_after_the_losing_move_offers_the_last_position_that_could_be_won(guest):
    deal, moves = LOST_EARLY
    page = review_of(guest.practise(deal).play(moves))
    assert "already lost here. Your last chance to win was at move 10." in text_of(page)
    assert 'name="step" value="9">Try again from move 10<' in page.text
    retry = f"{guest.url}retry/"
    for step, is_lost in ((16, True), (10, True), (9, False)):
        table = guest.client.post(retry, {"step": step}, follow=True)
        assert ("You cannot win from here" in table.text) == is_lost


def test_the_review_shows_a_short_finish(guest):
    stock = random.Random(1).sample(EASY.split()[28:], 24)
    guest.practise(" ".join([*EASY.split()[:28], *stock])).play(CLEAR_PILES)
    longest = len(finishing_line(guest.game.state.position))
    guest.play("finish").read(f"{guest.url}review/")
    moves = reviews.stored_judgement(guest.game).reports[-1].moves
    assert play_all(guest.game.start, moves).won
    assert len(moves) - 28 < 0.7 * longest
