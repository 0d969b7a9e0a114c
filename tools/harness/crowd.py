"""Many simulated players at once."""

import random
import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tools.harness.databases import logs
from tools.harness.player import Client, Player

# Every simulated player comes from one address, and plays far faster than a person.
UNLIMITED = {"RATE_LIMIT_FACTOR": "1000", "EMAIL_URL": "dummymail://"}


def gather(urls: Sequence[str], count: int, members: int, patience: float = 60) -> list[Player]:
    """Players who have made a move, spread over the servers. The first `members` are signed in."""
    players = [Player(Client(urls[n % len(urls)], patience), seed=n) for n in range(count)]
    for number, player in enumerate(players):
        if number < members:
            player.sign_up(f"player{number}")
        player.open()
        player.take_turn()
        player.client.close()
    return players


@contextmanager
def playing(players: Sequence[Player], pause: float = 0, hint_share: float = 0) -> Iterator[None]:
    """Each plays until the block ends, waiting `pause` seconds on average between moves."""
    stop = threading.Event()

    def play(player: Player, dice: random.Random) -> None:
        player.seconds.clear()
        player.client.failures.clear()
        while not stop.wait(dice.uniform(0, 2 * pause)):
            if player.table["status"] == "open" and dice.random() < hint_share:
                player.hint()
            player.take_turn()
        player.client.close()

    with ThreadPoolExecutor(len(players)) as pool:
        runs = [pool.submit(play, player, random.Random(n)) for n, player in enumerate(players)]
        try:
            yield
        finally:
            stop.set()
    for run in runs:
        run.result()


def failures(players: Sequence[Player]) -> dict[str, int]:
    return dict(sum((player.client.failures for player in players), Counter()))


def wrong_logs(env: Mapping[str, str], players: Sequence[Player]) -> list[str]:
    """The games whose log is not exactly the moves that the site acknowledged."""
    stored = logs(env)
    sent = {key: words for player in players for key, words in player.acknowledged.items()}
    return [key for key, words in sent.items() if stored.get(key) != words]
