"""A whole game in Chromium, which `make test` always plays."""

from playwright.sync_api import expect

from games.models import Tally
from tests.support.deals import WIN_BY_HAND


def test_a_guest_plays_every_card_home_and_the_win_is_counted(table, easy_deals):
    table.open().play(WIN_BY_HAND).expect_win()
    expect(table.page.get_by_role("dialog")).to_contain_text("1 of 1")
    assert (str(Tally.objects.get()), table.game.moves) == ("1 of 1", 76)
