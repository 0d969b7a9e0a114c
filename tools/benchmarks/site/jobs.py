"""What the queue costs a quiet site, and how reviews scale with workers."""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean, quantiles

import psutil

from games.engine import read_deal, read_moves, shuffled, write_cards, write_moves
from games.engine.position import Position
from games.judge import judge
from games.solver.tips import win_by_tips
from tools.harness import crowd
from tools.harness.databases import KINDS, new_site, query
from tools.harness.player import Player
from tools.harness.servers import (
    ROOT,
    Server,
    compile_solver,
    cpu_seconds,
    program_of,
    serving,
    settle,
    working,
)

HINTS, REVIEWS, IDLE_SECONDS = 100, 36, 20


def quiet(kind: str, other: Path) -> None:
    """Two checkouts give the same hints in turn, and then stand idle."""
    with ExitStack() as held:
        sides = []
        for root in (ROOT, other):
            env = held.enter_context(new_site(kind, **crowd.UNLIMITED))
            server = held.enter_context(serving(env, program=program_of(root)))
            sides.append((root, env, server, crowd.gather([server.url], 1, members=0)[0]))
            settle(server)
        for seed in range(HINTS):
            for *_, player in reversed(sides) if seed % 2 else sides:
                player.practise(1, write_cards(shuffled(random.Random(seed))), "draw")
                player.hint()
        time.sleep(10)
        before = [_cpu(server, env) for _, env, server, _ in sides]
        time.sleep(IDLE_SECONDS)
        for (root, env, server, player), start in zip(sides, before, strict=True):
            idle = (_cpu(server, env) - start) / IDLE_SECONDS
            cuts = [1000 * each for each in quantiles(player.seconds["hint"], n=20)]
            print(f"{kind}, {root}: hint p50 {cuts[9]:.0f} ms, p95 {cuts[18]:.0f}; idle {idle:.1%}")


def tries(kind: str) -> None:
    """What a player waits for the answer to a try, over HTTP."""
    with new_site(kind, **crowd.UNLIMITED) as env, serving(env) as server:
        (player,), times = crowd.gather([server.url], 1, members=0), list[float]()
        player.client.send("/train/")
        settle(server)
        for key, solution in query(
            env, "SELECT key, solution FROM games_puzzle ORDER BY key LIMIT 100"
        ):
            time.sleep(0.2)  # A thinker looks less often when it has been idle.
            began = time.monotonic()
            assert (
                "Right!"
                in player.client.send("/train/answer/", {"puzzle": key, "moves": solution}).text
            )
            times.append(1000 * (time.monotonic() - began))
    cuts = quantiles(times, n=20)
    print(f"{kind}: a try is answered in {cuts[9]:.0f} ms, and p95 {cuts[18]:.0f}")


def _cpu(server: Server, env: dict[str, str]) -> float:
    """Of the site, and of its PostgreSQL if it has one."""
    port = env.get("DATABASE_URL", "").rpartition(":")[2].partition("/")[0]
    parents = (p for p in psutil.process_iter(["cmdline"]) if port and port in p.info["cmdline"])
    database = (each for parent in parents for each in (parent, *parent.children()))
    return cpu_seconds(server) + sum(sum(each.cpu_times()[:2]) for each in database)


def _won_games(count: int) -> list[tuple[str, str]]:
    source, games = random.Random(1), list[tuple[str, str]]()
    while len(games) < count:
        if line := win_by_tips(Position.dealt(deal := shuffled(source), 1)):
            games.append((write_cards(deal), write_moves(line)))
    return games


def _review(game: tuple[str, str]) -> None:
    judge(Position.dealt(read_deal(game[0]), 1), read_moves(game[1]))


def bare_reviews_a_minute(processes: int) -> float:
    """The same searches with no site and no queue, which shows how well the cores scale."""
    games = _won_games(REVIEWS + 1)
    with ProcessPoolExecutor(processes, initializer=_review, initargs=(games.pop(),)) as pool:
        list(pool.map(time.sleep, [2] * processes))
        began = time.monotonic()
        list(pool.map(_review, games))
        return 60 * REVIEWS / (time.monotonic() - began)


def reviews_a_minute(workers: int) -> float:
    """Six players review whole won games, on PostgreSQL. Each worker has one thinker."""
    games = _won_games(REVIEWS + workers)
    with ExitStack() as held:
        env = held.enter_context(new_site("postgresql", THINKERS="0", **crowd.UNLIMITED))
        server = held.enter_context(serving(env, "--no-scheduler"))
        for _ in range(workers):
            held.enter_context(working(env | {"THINKERS": "1"}))
        players = crowd.gather([server.url], len(games), members=0, patience=600)
        for player, game in zip(players, games, strict=True):
            player.practise(1, *game)
            player.client.close()

        def review(player: Player) -> float:
            began = time.monotonic()
            assert player.client.send(f"{player.game}review/").status == 200
            return time.monotonic() - began

        with ThreadPoolExecutor(6) as pool:
            list(pool.map(review, players[REVIEWS:]))  # Each thinker has now loaded the coach.
            began, cpu = time.monotonic(), _cpu(server, env)
            waited = fmean(pool.map(review, players[:REVIEWS]))
            rate = 60 * REVIEWS / (time.monotonic() - began)
            cpu = 1000 * (_cpu(server, env) - cpu) / REVIEWS
    print(
        f"{workers} worker(s): {rate:.1f} reviews a minute, after {waited:.1f} s each."
        f" The web server and the database spent {cpu:.0f} ms of CPU on each."
    )
    return rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout, to compare quiet hints")
    parser.add_argument("--database", choices=KINDS)
    parser.add_argument("--tries", action="store_true", help="time the answers to puzzles")
    options = parser.parse_args()
    compile_solver()
    if options.against or options.tries:
        for kind in [options.database] if options.database else KINDS:
            tries(kind) if options.tries else quiet(kind, options.against)
    else:
        one, two = map(reviews_a_minute, (1, 2))
        print(f"Two workers do {two / one:.2f} times the reviews of one.")
        one, two = map(bare_reviews_a_minute, (1, 2))
        print(f"Two bare processes do {two / one:.2f} times: {two:.1f} and {one:.1f} a minute.")


if __name__ == "__main__":
    main()
