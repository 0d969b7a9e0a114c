import random
from datetime import date

import pytest

from games.engine.cards import shuffled
from tests.support.deals import EASY_WIN
from tests.support.visitor import store_daily


@pytest.fixture
def veteran(guest, time_machine):
    """Robin has won a daily, left a deal, and has another in play."""
    time_machine.move_to("2026-05-01 10:00Z")
    store_daily(date(2026, 5, 1))
    guest.sign_up("Robin").open("/daily/").play(EASY_WIN).open().new_deal().play("draw undo draw")
    return guest


@pytest.fixture
def seeded_deals(monkeypatch, request):
    """A player's deals are otherwise new on every run, so a failure could not be repeated."""

    def shuffle(_, ticket):
        return shuffled(random.Random(request.node.name + ticket))

    monkeypatch.setattr("games.features.play.offers._shuffle", shuffle)
