"""Simulated players play real games over HTTP on loopback."""

import argparse
import os
import time
from collections.abc import Mapping, Sequence
from statistics import quantiles

from tools.harness import crowd
from tools.harness.databases import KINDS, new_site, query
from tools.harness.player import Player
from tools.harness.servers import Server, compile_solver, cpu_seconds, serving, settle, workers

HINT_SHARE = 0.02
PERSON_PAUSE = 2.0
"""Seconds between the moves of a brisk player."""
MEMBERS = 25


def measure(kind: str, writers: int, people: int, seconds: float, threads: str) -> None:
    with new_site(kind, WEB_THREADS=threads, **crowd.UNLIMITED) as env:
        compile_solver()
        with serving(env, "--no-scheduler") as server:
            players = crowd.gather([server.url], max(writers, people), MEMBERS)
            with crowd.playing(players[:writers]):
                time.sleep(2)
            settle(server)
            before = _stored(env)
            for name, count, pause, hint_share in (
                ("writers, no pause", writers, 0, 0),
                ("writers, no pause, with hints", writers, 0, HINT_SHARE),
                ("people, with hints", people, PERSON_PAUSE, HINT_SHARE),
            ):
                print(f"{kind}: {count} {name} (load average {os.getloadavg()[0]:.1f})")
                _round(server, players[:count], seconds, pause, hint_share)
                if not pause and not hint_share:
                    _print_storage(before, _stored(env))
        print(
            f"{kind}: logs that differ from the moves sent: {len(crowd.wrong_logs(env, players))}"
        )


def _round(
    server: Server, players: Sequence[Player], seconds: float, pause: float, hint_share: float
) -> None:
    web, peak = workers(server), 0
    cpu, start = cpu_seconds(server), time.monotonic()
    with crowd.playing(players, pause, hint_share):
        while time.monotonic() < start + seconds:
            time.sleep(0.2)
            peak = max(peak, *(worker.memory_info().rss for worker in web))
    elapsed, cpu = time.monotonic() - start, cpu_seconds(server) - cpu
    moves = sum(len(player.seconds["moves"]) for player in players)
    print(f"  {moves / elapsed:.0f} moves a second; errors: {crowd.failures(players) or 'none'}")
    for what in ("moves", "hint", "page"):
        times = [1000 * each for player in players for each in player.seconds[what]]
        if len(times) > 1:
            cuts = quantiles(times, n=100, method="inclusive")
            spread = ", ".join(f"p{at} {cuts[at - 1]:.0f}" for at in (50, 95, 99))
            print(f"  {what}: {spread}, most {max(times):.0f} ms ({len(times):,})")
    print(f"  {1000 * cpu / moves:.1f} ms of CPU a move; a worker held at most {peak >> 20} MB")


def _stored(env: Mapping[str, str]) -> list[int]:
    """Bytes, games and actions."""
    size = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    if "DATABASE_URL" in env:
        size = "SELECT pg_database_size(current_database())"
    counts = "(SELECT count(*) FROM games_game), (SELECT count(*) FROM games_action)"
    return list(query(env, f"SELECT ({size}), {counts}")[0])


def _print_storage(before: Sequence[int], after: Sequence[int]) -> None:
    size, games, actions = (new - old for old, new in zip(before, after, strict=True))
    if games:
        print(f"  storage: {size / games:,.0f} B a game of {actions / games:.0f} actions ({games})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS)
    parser.add_argument("--writers", type=int, default=50, help="players who never pause")
    parser.add_argument("--people", type=int, default=400, help="players at a person's pace")
    parser.add_argument("--seconds", type=float, default=30, help="for each of three rounds")
    parser.add_argument("--threads", default="", help="WEB_THREADS, if not the default")
    options = parser.parse_args()
    for kind in [options.database] if options.database else KINDS:
        measure(kind, options.writers, options.people, options.seconds, options.threads)


if __name__ == "__main__":
    main()
