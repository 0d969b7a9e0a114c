"""One guest asks for many hard searches and leaves. The fault benchmark runs these."""

import random
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import count, permutations, product

from games.engine import read_deal, shuffled, to_letters, write_cards
from tools.benchmarks.samples import DEALS
from tools.harness import crowd, stalls
from tools.harness.bystanders import Bystanders
from tools.harness.player import Player
from tools.harness.servers import settle

HARD_ROW = 110
# The ways to rename the suits that keep each one's partner in colour, and so keep a deal hard.
SUITS = ("CDHS", "SDHC", "CHDS", "SHDC", "DCSH", "HCSD", "DSCH", "HSCD")
MOST_EXTRA = {"hint": 1, "review": 10}
"""How many seconds longer than when quiet another player may wait."""
STAYS_SECONDS = 3
Request = Callable[[], socket.socket]

_numbers = count()


def hard_deal(suits: str) -> str:
    deal = (DEALS / "verdicts-draw3.tsv").read_text().splitlines()[HARD_ROW - 1].split("\t")[1]
    return deal.translate(str.maketrans(SUITS[0], suits))


def _hard_deals(wanted: int) -> list[str]:
    """All different: the suits are renamed, and the deepest cards of four piles change places."""
    deals = []
    for deepest, suits in product(permutations(range(3, 7)), SUITS):
        cards = hard_deal(suits).split()
        cards[3:7] = [cards[at] for at in deepest]
        deals.append(" ".join(cards))
    return deals[:wanted]


def practise(player: Player, deal: str, draws: int) -> None:
    player.practise(3, deal, " ".join(["draw"] * draws))


def hints(guest: Player) -> list[Request]:
    requests: list[Request] = []
    for deal in _hard_deals(180):
        practise(guest, deal, 1)
        body, post = stalls.form(guest), f"POST {guest.game}hint/"
        requests.append(partial(stalls.begin, guest.client, post, body, Content_Length=len(body)))
    return requests


def reviews(guest: Player) -> list[Request]:
    requests: list[Request] = []
    for draws, suits in list(product((7, 8), SUITS))[:14]:
        practise(guest, hard_deal(suits), draws)
        guest.leave()
        requests.append(partial(stalls.begin, guest.client, f"GET {guest.game}review/"))
    return requests


def solutions(guest: Player) -> list[Request]:
    pages = [f"/deal/3/{to_letters(read_deal(deal))}/solution/" for deal in _hard_deals(28)]
    for page in pages:
        guest.client.send(page, {})
    return [partial(stalls.begin, guest.client, f"GET {page}") for page in pages]


def _waits(player: Player) -> dict[str, float]:
    """For a hint and a review of a new deal, so that no stored answer serves."""
    practise(player, write_cards(shuffled(random.Random(next(_numbers)))), 3)
    player.hint()
    player.leave_and_review()
    return {what: player.seconds[what][-1] for what in MOST_EXTRA}


def is_fair(flood: Callable[[Player], list[Request]], others: Bystanders) -> bool:
    """Whether another player, at the same address, is answered in time during it and after it."""
    guest, player = crowd.gather([others.server.url], 2, members=0, patience=600)
    requests = flood(guest)
    quiet = [_waits(player) for _ in range(5)]
    usual = {what: sorted(each[what] for each in quiet)[2] for what in MOST_EXTRA}
    found = []
    for when, stays in (("during", True), ("after", False)):
        settle(others.server)
        player.client.close()  # The server may have dropped a connection that was idle so long.
        with ExitStack() as connections:
            for request in requests if stays else reversed(requests):
                connections.enter_context(request())
            time.sleep(0.2 if stays else STAYS_SECONDS)
            if not stays:
                connections.close()
            found.append(waits := _waits(player))
        said = (f"{what} {waits[what]:.2f} s (quiet {usual[what]:.2f})" for what in MOST_EXTRA)
        print(f"  {when} {len(requests)} {flood.__name__}: {', '.join(said)}")
    if failures := crowd.failures([player]):
        print(f"  asked again: {failures}")
    in_time = all(each[what] - usual[what] <= MOST_EXTRA[what] for each in found for what in each)
    return in_time and not failures
