"""Which grade of deal a player is given."""

from accounts.models import Player
from games.features.play import offers
from games.solver.grading import has_grade
from tests.support.deals import EASY_WIN


def test_a_newcomer_gets_easy_and_looking_writes_nothing(guest):
    assert "<b>Easy</b> Draw 1" in guest.open().reply.text
    assert not Player.objects.exists()
    game = guest.play("draw").game
    assert game.grade == "easy"
    assert has_grade(game.start, "easy")


def test_each_grade_keeps_its_own_game_waiting(guest):
    first = guest.open().play("draw").url
    hard = guest.choose(grade="hard").open().play("draw").game
    assert hard.grade == "hard"
    assert has_grade(hard.start, "hard")
    assert guest.choose(grade="easy").open().url == first
    assert guest.choose(kind="random").open().play("draw").game.grade == "any"


def test_until_the_solver_is_ready_a_deal_of_no_grade_stands_in(guest, monkeypatch):
    with monkeypatch.context() as cold:
        cold.setattr(offers, "ready", lambda: False)
        shown = guest.open().url
    assert "<b>Mixed</b> Draw 1" in guest.open().reply.text
    assert guest.url == shown
    assert guest.play("draw").open().game.grade == "any"
    assert guest.new_deal().play("draw").game.grade == "easy"


def test_signing_in_keeps_the_game_on_screen_and_the_accounts_grade(member, guest):
    member.choose(grade="hard")
    playing = guest.open().play("draw").url
    assert guest.sign_in("Robin").open().url == playing
    assert guest.new_deal().play("draw").game.grade == "hard"


def test_a_few_wins_bring_an_invitation_which_soon_stops(guest, easy_deals):
    invited = []
    for _ in range(6):
        invited.append("Try Medium" in guest.open().play(EASY_WIN).reply.text)
    assert invited == [False, False, True, True, True, False]
    assert guest.client.post("/grade/", {"grade": "silly"}).status_code == 400
    assert guest.client.post("/grade/", {"grade": "medium"}).url == "/"
    assert Player.objects.get().preferences.grade == "medium"


def test_a_stand_in_leaves_other_games_waiting_and_goes_with_a_change_of_grade(guest, monkeypatch):
    waiting = guest.choose(grade="any").open().play("draw").url
    with monkeypatch.context() as cold:
        cold.setattr(offers, "ready", lambda: False)
        assert guest.choose(grade="hard").open().url != waiting
    guest.choose(grade="easy").open().choose(grade="hard")
    assert "<b>Hard</b>" in guest.open().reply.text


def test_a_change_of_grade_straight_after_signing_up_takes_effect(guest):
    guest.open().play("draw").sign_up("Robin").choose(grade="hard")
    assert "<b>Hard</b>" in guest.open().reply.text
