"""Offline deals that are quick to win."""

from games import tasks
from games.engine import to_letters
from games.engine.cards import PACK
from tests.support.deals import EASY_WIN, easy_deal


def deal_easy_ones(monkeypatch):
    """They differ only in the stock, so CLEAR_PILES and Finish win each in Draw 1."""
    stock, numbers = PACK[28:], iter(range(1_000))

    def ask(_secret, _rules, _grade, count):
        turns = [divmod(next(numbers), 23) for _ in range(count)]
        stocks = [(*stock[b:], *stock[:b]) for _, b in turns]
        return [
            # With one card kept in front, a stock would repeat one that has none.
            to_letters(easy_deal((*each[: 2 * a], *each[2 * a :][::-1])))
            for each, (a, _) in zip(stocks, turns, strict=True)
        ]

    monkeypatch.setattr(tasks.offline_pack, "ask", ask)


def pack(visitor, count=3, batch="a"):
    reply = visitor.client.post("/offline/deals/", {"count": count, "batch": batch}).json()
    return [deal | {"owner": reply["owner"]} for deal in reply["deals"]]


def send(visitor, dealt, moves=EASY_WIN, **changes):
    fields = {"status": "won" if moves == EASY_WIN else "left", "moves": moves}
    fields["gaps"] = " ".join("2000" for _ in moves.split())
    return visitor.client.post("/offline/games/", dealt | fields | changes)
