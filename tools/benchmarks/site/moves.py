"""What one move costs: queries, bytes and CPU."""

import argparse
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import mean, median

from django.conf import settings
from django.http import HttpResponse
from django.test import override_settings
from django.urls import path

from games.solver.warmup import warm
from tools.harness.crowd import UNLIMITED, gather
from tools.harness.databases import KINDS, new_site
from tools.harness.inside import Cost, DirectClient, counting_queries, on_site
from tools.harness.player import Player
from tools.harness.servers import ROOT, cpu_seconds, program_of, serving, settle

EARLY, LATE, AROUND = 200, 2_000, 100
PLAYERS, TURNS = 10, 20


def measure(kind: str, moves: int) -> None:
    warm()
    urls = import_module(settings.ROOT_URLCONF).urlpatterns
    # First in the list, so that finding it costs the empty view as little as can be.
    urls.insert(0, path("empty/", lambda request: HttpResponse()))
    for who in ("guest", "signed in"):
        print(f"{kind}, {who}")
        _real_games(who, moves)
        _long_game(who)


def _player(who: str, name: str) -> tuple[Player, DirectClient]:
    client = DirectClient()
    player = Player(client)
    if who != "guest":
        player.sign_up(name)
    player.open()
    return player, client


def _real_games(who: str, moves: int) -> None:
    player, client = _player(who, "real")
    with override_settings(MIDDLEWARE=[]):
        bare = DirectClient()
    costs: list[Cost] = []
    empty, bare_empty = [], []
    queries: dict[str, Counter[int]] = {"move": Counter(), "first": Counter(), "win": Counter()}
    while len(costs) < moves:
        made, first = len(player.seconds["moves"]), player.table["seq"] == "0"
        with counting_queries() as sent:
            player.take_turn()
        if len(player.seconds["moves"]) > made:
            won = player.table["status"] == "won"
            queries["first" if first else "win" if won else "move"][len(sent)] += 1
            costs.append(client.cost)
            # In turn with the moves, so that both meet the same machine.
            empty.append(_empty_view(client))
            bare_empty.append(_empty_view(bare))
    cpu = mean(cost.cpu for cost in costs)
    for what, counts in queries.items():
        spread = ", ".join(f"{n} ({times:,} times)" for n, times in sorted(counts.items()))
        print(f"  queries, {what}: {spread or 'none made'}")
    bodies = [cost.body_bytes for cost in costs]
    print(f"  compressed body: median {median(bodies):.0f} B, most {max(bodies)} B;", end=" ")
    print(f"headers {median(cost.header_bytes for cost in costs):.0f} B")
    print(f"  mean CPU: move {cpu * 1e6:.0f} µs, first and winning moves included")
    for name, times in (("the site's middleware", empty), ("no middleware", bare_empty)):
        print(f"    empty view, {name}: {mean(times) * 1e6:.0f} µs, ratio {cpu / mean(times):.1f}")


def _empty_view(client: DirectClient) -> float:
    client.send("/empty/")
    return client.cost.cpu


def _long_game(who: str) -> None:
    """Two games of the same deal, at the same place in the stock, take turns."""
    games = []
    for name, length in (("early", EARLY), ("late", LATE)):
        player, client = _player(who, name)
        player.open("/deal/1/abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ/")
        for _ in range(length // AROUND - 1):
            player.play(" ".join(["draw"] * AROUND))
        games.append((player, client))
    times: tuple[list[float], ...] = ([], [])
    for _ in range(2 * AROUND):
        for (player, client), taken in zip(games, times, strict=True):
            player.play("draw")
            taken.append(client.cost.cpu)
    early, late = map(median, times)
    print(f"  move {LATE:,} against move {EARLY}: {late / early:.2f}")


def compare(kind: str, moves: int, other: Path) -> None:
    """Two real servers take turns, a few hundred moves at a time: this checkout and that one."""
    with ExitStack() as held:
        sides = []
        for root in (ROOT, other):
            env = held.enter_context(new_site(kind, **UNLIMITED))
            program = program_of(root)
            server = held.enter_context(serving(env, "--no-scheduler", program=program))
            sides.append((server, gather([server.url], PLAYERS, members=PLAYERS // 2)))
            settle(server)
        for at_once in (1, PLAYERS):
            before, rounds = [cpu_seconds(server) for server, _ in sides], moves // PLAYERS // TURNS
            with ThreadPoolExecutor(at_once) as pool:
                for number in range(rounds):
                    # Each goes first equally often, since going first costs a little more.
                    for _, players in reversed(sides) if number % 2 else sides:
                        list(pool.map(_turn_the_stock, players))
            ours, theirs = (
                1000 * (cpu_seconds(server) - start) / (rounds * PLAYERS * TURNS)
                for (server, _), start in zip(sides, before, strict=True)
            )
            costs = f"{ours:.2f} ms of CPU a move against {theirs:.2f}"
            print(f"{kind}, {at_once} at a time: {costs}, ratio {ours / theirs:.2f}")


def _turn_the_stock(player: Player) -> None:
    for _ in range(TURNS):
        player.play("draw")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS)
    parser.add_argument("--moves", type=int, default=3_000)
    parser.add_argument("--against", type=Path, help="another checkout, to compare over HTTP")
    options = parser.parse_args()
    for kind in [options.database] if options.database else KINDS:
        if options.against:
            compare(kind, options.moves, options.against)
            continue
        with new_site(kind, **UNLIMITED) as env:
            on_site(env, partial(measure, kind, options.moves))


if __name__ == "__main__":
    main()
