"""The player's page and the leaderboard's first screen."""

import pytest

from accounts.models import Player
from tests.support import used_site
from tests.support.used_site import add_games
from tests.support.visitor import Visitor


def test_a_newcomer_sees_no_empty_figure(guest):
    page = guest.read("/me/")
    assert "Play a deal, and your results will show here." in page
    assert "0 of 0" not in page


@pytest.mark.parametrize(
    ("results", "answer"),
    [
        ("LLWL", "Finish 6 more deals of Easy · Draw 1 to find out."),
        ("LLWLL" + "WWLWW", "Yes In Easy · Draw 1 you won 4 of your last 5 deals, and 1 of the 5"),
        ("WWLWW" + "LLWLL", "Not lately"),
        ("WLWLW" + "LWLWL", "About the same"),
    ],
)
def test_the_page_says_whether_a_player_is_getting_better(member, results, answer):
    member.read("/me/")
    add_games(Player.objects.get(), results)
    assert f"Are you getting better? {answer}" in member.read("/me/")


def test_moving_up_does_not_look_like_getting_worse(member):
    member.read("/me/")
    player = Player.objects.get()
    add_games(player, "W" * 20)
    add_games(player, "LLL", grade="hard")
    page = member.read("/me/")
    assert "Deals won 20 of 23 87%" in page
    assert "About the same In Easy · Draw 1 you won 10 of your last 10 deals" in page


def test_the_leaderboard_opens_on_two_lists_with_the_players_own_lines(db, warm_solver):
    used_site.fill()
    robin = Visitor().sign_in("Robin")
    front = robin.read("/board/")
    daily, wins = front.split("Won of dealt")
    assert "3 Marta Undo or retry 3:36 6 Robin You Hints 4:45 Show more" in daily
    assert "Robin You 11 of 20 55%" in wins
    assert "Longest streaks" not in front
    assert "4 Omar" in robin.read("/board/", winners=1)
    assert "1 Robin You 4" in robin.read("/board/", streaks=1)
