"""The board, calendar and player page as the site grows."""

import argparse
import os
from contextlib import ExitStack
from functools import partial
from statistics import median
from time import perf_counter

from tools.harness.crowd import UNLIMITED
from tools.harness.databases import KINDS, new_site
from tools.harness.inside import DirectClient, counting_queries, on_site
from tools.harness.player import Client, Player
from tools.harness.servers import compile_solver, serving

SIZES = (10_000, 100_000)
PAGES = (
    "/board/",
    "/board/clean/",
    "/board/clean/?grade=hard&month=all",
    "/daily/calendar/",
    "/me/",
)
ROUNDS = 100


def measure(kind: str) -> None:
    with ExitStack() as running:
        clients = []
        for size in SIZES:
            env = running.enter_context(new_site(kind, WEB_WORKERS="1", **UNLIMITED))
            on_site(env, partial(_fill, kind, size))
            client = Client(running.enter_context(serving(env, "--no-scheduler")).url)
            Player(client).sign_in("viewer")
            client.close()  # It would lie idle for too long while the next site fills.
            clients.append(client)
        for page in PAGES:
            # The two sites take turns, so that both meet the same machine.
            times = [[_seconds(client, page) for client in clients] for _ in range(ROUNDS)]
            small, large = (1000 * median(each) for each in zip(*times, strict=True))
            print(f"{kind} {page}: {small:.1f} ms and {large:.1f} ms, ratio {large / small:.2f}")
    print(f"Load average {os.getloadavg()[0]:.1f}")


def _fill(kind: str, size: int) -> None:
    from tools.harness.population import populate

    client = DirectClient()
    Player(client).sign_up("viewer")
    client.send("/me/")
    populate(size)
    client.send(PAGES[0])  # The first look gives the made-up streak its time zone.
    counts = {}
    for page in PAGES:
        with counting_queries() as sent:
            client.send(page)
        counts[page] = len(sent)
    print(f"{kind}, {size:,} players, queries: {counts}")


def _seconds(client: Client, page: str) -> float:
    start = perf_counter()
    if (status := client.send(page).status) != 200:
        raise RuntimeError(f"{page} answered {status}.")
    return perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS)
    chosen = parser.parse_args().database
    compile_solver()
    for kind in [chosen] if chosen else KINDS:
        measure(kind)


if __name__ == "__main__":
    main()
