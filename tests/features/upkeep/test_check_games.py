"""The check finds every figure that differs from the logs, and mends it."""

import pytest
from django.core.management import CommandError

from games.models import Action, DailyDeal, DailyResult, Game, Streak, Tally
from tests.support.commands import printed


@pytest.mark.parametrize(
    "damage",
    [
        lambda: Game.objects.update(points=999),
        lambda: Game.objects.filter(status="won").update(status="open", ended_at=None),
        lambda: Tally.objects.update(dealt=9),
        lambda: Tally.objects.all().delete(),
        lambda: Streak.objects.update(length=9),
        lambda: DailyDeal.objects.update(dealt=9),
        lambda: DailyResult.objects.all().delete(),
        lambda: DailyResult.objects.update(won=False, on_time=False),
    ],
)
def test_the_check_finds_damage_and_rebuilds_from_the_logs(veteran, damage):
    assert printed("check_games") == "Games checked: 3. Faults: 0. Mended: 0.\n"
    pages = [veteran.read(url) for url in ("/me/", "/board/")]
    damage()
    with pytest.raises(CommandError, match="--rebuild"):
        printed("check_games")
    printed("check_games", "--rebuild")
    assert "Faults: 0" in printed("check_games")
    assert [veteran.read(url) for url in ("/me/", "/board/")] == pages


def test_a_broken_log_is_reported_and_not_papered_over(veteran):
    Action.objects.filter(word="AD-F").delete()
    with pytest.raises(CommandError, match="Restore a backup"):
        printed("check_games", "--rebuild")
    assert Game.objects.filter(status="won").count() == 1
