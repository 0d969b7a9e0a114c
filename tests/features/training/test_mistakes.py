"""A player's own mistakes: as drills, reviewed in the background, and as a habit."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine import write_cards, write_moves
from games.features.review import background
from games.features.upkeep import audit
from games.models import Game, Mistake, PuzzleTry, Review
from games.puzzles import read_bank
from tests.support.deals import CLEAR_PILES
from tests.support.training import answer, open_exercise
from tests.support.trap import TRAP_DEAL, TRAPPED
from tests.support.visitor import Visitor, store_daily

pytestmark = pytest.mark.usefixtures("warm_solver")
BLUNDER = TRAPPED.split()[-1]


@pytest.fixture
def drill(guest):
    guest.practise(TRAP_DEAL).play(TRAPPED).post("new-deal")
    page = guest.client.get(f"{guest.url}review/").text
    found = Mistake.objects.get(is_drill=True)
    assert f"/train/?mistake={found.pk}&amp;of=game" in page
    return found


def test_the_same_blunder_is_told_at_once_and_comes_back_after_three_days(
    guest, drill, time_machine
):
    fields = open_exercise(guest, f"/train/?mistake={drill.pk}&of=game")
    said = answer(guest, fields, BLUNDER)
    assert ("the only place for the 6" in said, "again in a few days" in said) == (True, True)
    assert "Right!" in answer(guest, fields, drill.solution)
    assert "puzzle" in open_exercise(guest)
    time_machine.move_to(timezone.now() + timedelta(days=3, minutes=1))
    assert open_exercise(guest) == {"mistake": str(drill.pk)}
    assert "Right!" in answer(guest, fields, drill.solution)
    assert "puzzle" in open_exercise(guest)
    assert not PuzzleTry.objects.exists()


def test_a_drill_is_its_players_alone_and_follows_them_into_an_account(guest, member, drill):
    url = f"/train/?mistake={drill.pk}"
    assert member.client.get(url).status_code == 404
    assert member.client.post("/train/answer/", {"mistake": drill.pk}).status_code == 404
    guest.sign_in("Robin")
    assert open_exercise(member, url) == {"mistake": str(drill.pk)}


def test_a_retry_keeps_the_drill_but_a_counted_game_or_a_live_daily_hides_it(guest, drill):
    url = f"/train/?mistake={drill.pk}"
    again = guest.open(guest.post("retry", step=5)["Location"]).game
    assert guest.client.get(url).status_code == 200
    Game.objects.filter(pk=again.pk).update(kind="random")
    assert guest.client.get(url).status_code == 404
    again.delete()
    store_daily(timezone.now().date(), TRAP_DEAL)
    assert guest.client.get(url).status_code == 404


@pytest.mark.parametrize("ending", ["", "draw " * 30 + "restart"])
def test_leaving_in_mid_play_or_after_a_restart_is_no_fault(guest, ending):
    guest.practise().play(f"{' '.join(CLEAR_PILES.split()[:8])} {ending}").post("new-deal")
    assert "You missed this" in guest.read(f"{guest.url}review/")
    assert not Mistake.objects.filter(worse_move="").exists()


def test_a_damaged_mistake_is_found_and_mended(drill):
    Mistake.objects.update(solution="draw", theme="junk")
    assert ["stored mistakes" in each.text for each in audit.faults(mend=True)] == [True]
    assert Mistake.objects.get(is_drill=True).solution == drill.solution


def test_games_are_reviewed_unasked_within_the_budget_and_show_a_habit(guest, monkeypatch):
    stuck = (each for each in read_bank() if each.theme == "take-back" and not each.tempting)
    for _ in range(5):
        puzzle = next(stuck)
        guest.practise(write_cards(puzzle.deal)).play(write_moves(puzzle.moves)).post("new-deal")
    Visitor().practise().play("draw " * 12)
    with monkeypatch.context() as patched:
        patched.setattr(background, "SECONDS_A_MINUTE", 0)
        background.review_ended_games()
    assert not Review.objects.exists()
    background.review_ended_games()
    assert "We need to review 2 more of your games" in guest.read("/me/")
    background.review_ended_games()
    page = guest.read("/me/")
    assert "You miss chances to take a card back from its foundation." in page
    assert "We saw it in 5 of your last 5 games" in page
    assert "mistake" in open_exercise(guest, "/train/?theme=take-back")
    assert Review.objects.count() == 5
