"""Offline deals that are quick to win."""

from games import tasks
from games.engine import to_letters
from games.engine.cards import PACK
from tests.support.deals import easy_deal


def deal_easy_ones(monkeypatch):
    """They differ only in the stock, so CLEAR_PILES and Finish win each in Draw 1."""
    stock, numbers = PACK[28:], iter(range(1_000))

    def ask(_secret, _draw, _grade, count):
        turns = [divmod(next(numbers), 23) for _ in range(count)]
        stocks = [(*stock[b:], *stock[:b]) for _, b in turns]
        return [
            # With one card kept in front, a stock would repeat one that has none.
            to_letters(easy_deal((*each[: 2 * a], *each[2 * a :][::-1])))
            for each, (a, _) in zip(stocks, turns, strict=True)
        ]

    monkeypatch.setattr(tasks.offline_deals, "ask", ask)
