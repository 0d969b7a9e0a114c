"""The clock: pauses, and the times that a page gives its moves."""

from datetime import timedelta

import pytest

from games.features.upkeep import audit
from games.models import Action, Game
from tests.support.deals import EASY_WIN
from tests.support.visitor import attributes


@pytest.fixture
def wait(guest, time_machine):
    time_machine.move_to("2026-05-01 10:00Z", tick=False)
    guest.practise()
    yield lambda seconds: time_machine.shift(timedelta(seconds=seconds))
    assert list(audit.faults(mend=False)) == []


def clock(visitor):
    return int(visitor.practise().table["clock"]) / 1000


def send(visitor, **words_and_ages):
    ages = " ".join(str(seconds * 1000) for seconds in words_and_ages["ages"])
    assert visitor.post("moves", **words_and_ages | {"ages": ages}).status_code == 200


@pytest.mark.parametrize(
    ("story", "seconds"),
    [
        ("draw 100 pause 9000 resume 5 draw", 105),
        ("draw 10 pause 60 resume 10 pause 60 resume 10 draw", 30),
        ("draw 100 pause 60 resume 100 draw", 120),
        # The cards were showing somewhere else, or the sender knows nothing of pauses.
        ("draw 10 pause 20 draw", 30),
        # Said twice.
        ("draw 10 pause 20 pause 500 resume draw", 10),
        ("draw 10 resume 10 draw", 20),
        ("pause 50 resume 50 draw", 0),
    ],
)
def test_the_clock_runs_while_the_cards_show(guest, wait, story, seconds):
    for word in story.split():
        wait(int(word)) if word.isdecimal() else guest.play(word)
    assert guest.game.seconds == clock(guest) == seconds


def test_a_paused_game_gains_no_time_even_from_a_late_answer_of_the_solver(guest, wait):
    guest.play("draw")
    wait(100)
    guest.play("pause")
    wait(10)
    guest.post("hint", pay="shown")
    wait(5000)
    assert (clock(guest), guest.table["paused"]) == (100, "1")


def test_pauses_are_not_logged_and_make_no_page_stale(guest, wait):
    guest.play("pause resume")
    assert not Game.objects.exists()
    guest.play("draw").play("pause resume " * 200)
    assert guest.post("moves", seq=1, moves="draw").status_code == 200
    assert Action.objects.count() == 2


def test_a_page_that_is_behind_cannot_stop_the_clock(guest, wait):
    guest.play("draw").play("draw")
    assert guest.post("moves", seq=1, moves="pause").status_code == 409
    assert (guest.table["paused"], guest.table.get("dropped")) == ("0", None)


def test_play_through_a_dropout_keeps_its_real_time_however_often_it_is_sent(guest, wait):
    guest.play("draw")
    wait(1000)
    moves = "draw draw pause resume draw pause"
    for late in range(3):
        send(guest, seq=1, moves=moves, ages=[late + age for age in (900, 800, 790, 50, 45, 40)])
        wait(1)
    assert (guest.game.seconds, clock(guest)) == (215, 220)


def test_a_pause_that_is_sent_again_weeks_later_adds_nothing(guest, wait):
    guest.play("draw")
    wait(10)
    guest.play("pause")
    wait(3_000_000)
    send(guest, moves="pause resume", ages=[3_000_000, 0])
    assert clock(guest) == 10


def test_a_game_posted_whole_takes_no_more_time_than_its_table_has_been_open(guest, wait):
    opened, words = attributes(guest.reply.text, "main")["opened"], EASY_WIN.split()
    wait(40)
    send(guest, moves=EASY_WIN, ages=[3 * n for n in range(len(words))][::-1], opened=opened)
    assert guest.game.seconds == 40


@pytest.mark.parametrize("opened", ["", "0:forged"])
def test_a_first_post_with_no_true_stamp_takes_no_time(guest, wait, opened):
    wait(40)
    send(guest, moves="draw draw", ages=[35, 0], opened=opened)
    assert guest.game.seconds == 0


def test_time_that_a_page_does_not_claim_counts_with_its_next_post(guest, wait):
    guest.play("draw")
    for _ in range(10):
        wait(60)
        send(guest, moves="draw", ages=[100_000])
    assert (guest.game.seconds, clock(guest)) == (540, 600)


@pytest.mark.parametrize("ages", ["1", "1 2 3", "-1 0", "1.5 0", "9" * 13 + " 0"])
def test_unreadable_ages_change_nothing(guest, wait, ages):
    assert guest.post("moves", moves="draw draw", ages=ages).status_code == 400
    assert not Game.objects.exists()
