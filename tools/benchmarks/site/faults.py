"""What a fault costs the other players."""

import argparse
import socket
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from tools.benchmarks.site import floods, outages
from tools.benchmarks.site.floods import SUITS
from tools.harness import crowd, stalls
from tools.harness.bystanders import QUIET_SECONDS, Bystanders, Watch
from tools.harness.databases import KINDS, new_site, query
from tools.harness.inside import give_history
from tools.harness.player import PASSWORD, Client, Player
from tools.harness.servers import compile_solver, serving, wait_until

CLASS = 35
LONGEST_MOVE_MS = 250
ALLOWED_MB = {"worker": 300, "thinker": 450}
"""What docs/performance.md says to allow."""


def stalled_clients(others: Bystanders, quiet: Watch) -> bool:
    hoarder, phone = _newcomers(others, 2)
    give_history(others.env, hoarder, 5_000)
    with ExitStack() as held:
        with others.watching("as 200 uploads and 20 downloads stall") as beginning:
            lines = [held.enter_context(stalls.half_a_post(phone)) for _ in range(200)]
            for _ in range(20):
                lines.append(held.enter_context(stalls.unread_download(hoarder)))
            for download in lines[200:]:
                download.recv(1, socket.MSG_PEEK)
            time.sleep(5)  # The buffers fill.
        with others.watching("while they are held open") as watch:
            time.sleep(QUIET_SECONDS)
        with others.watching("as they all hang up") as ending:
            time.sleep(0.5)
            held.close()
            time.sleep(3)
    return all(map(_unharmed, (beginning, watch, ending))) and watch.p95 <= 2 * quiet.p95


def hard_deals(others: Bystanders, quiet: Watch, *, same: bool = False) -> bool:
    positions = [(6, SUITS[0])] * CLASS if same else product(range(1, 6), SUITS)
    players = _newcomers(others, CLASS)
    for player, (draws, suits) in zip(players, positions, strict=False):
        floods.practise(player, floods.hard_deal(suits), draws)
    with others.watching(f"{CLASS} hints, then {CLASS} reviews") as watch:
        _all_at_once("hints", players, Player.hint)
        _all_at_once("reviews", players, Player.leave_and_review)
    return _unharmed(watch)


def flood(asks: Callable[[Player], list[floods.Request]], others: Bystanders, _: Watch) -> bool:
    return floods.is_fair(asks, others)


def sign_ins(others: Bystanders, quiet: Watch) -> bool:
    with others.watching(f"{CLASS} sign-ups, then {CLASS} sign-ins") as watch:
        for what, errand in (("sign-ups", Player.sign_up), ("sign-ins", Player.sign_in)):
            pupils = _newcomers(others, CLASS)
            names = {player: f"pupil{number}" for number, player in enumerate(pupils)}
            _all_at_once(what, pupils, lambda each: errand(each, names[each]), seconds=3)  # noqa: B023
            if crowd.failures(pupils):
                return False
    return _unharmed(watch)


def long_history(others: Bystanders, quiet: Watch) -> bool:
    (veteran,) = _newcomers(others, 1)
    veteran.sign_up("veteran")
    give_history(others.env, veteran, 50_000)
    ((number,),) = query(others.env, "SELECT player_id FROM games_game ORDER BY id DESC LIMIT 1")
    remains = partial(query, others.env, f"SELECT 1 FROM accounts_player WHERE id = {number}")
    with others.watching("a download of 50,000 games") as download:
        first_byte = _download(veteran.client)
    with others.watching("their deletion") as deletion:
        start, fields = time.monotonic(), urlencode({"password": PASSWORD}).encode()
        line = stalls.begin(veteran.client, "POST /me/delete/", fields, Content_Length=len(fields))
        line.settimeout(600)
        status = stalls.status(line)
        print(f"  deletion: answered {status} in {time.monotonic() - start:.1f} s")
        wait_until(lambda: not remains(), 1200, every=2)  # Each look opens a connection.
    log = Path(others.env["DATA_DIR"], "db.sqlite3-wal")
    wal = f"; the WAL holds {log.stat().st_size >> 20} MB" if log.exists() else ""
    print(f"  the last game went after {time.monotonic() - start:.0f} s{wal}")
    return first_byte < 1 and _unharmed(download) and _unharmed(deletion)


def _download(client: Client) -> float:
    with closing(HTTPConnection(client.url.removeprefix("http://"), timeout=60)) as connection:
        start = time.monotonic()
        connection.request("GET", "/me/download/", headers=client.headers())
        reply = connection.getresponse()
        size, first_byte = len(reply.read(1)), time.monotonic() - start
        while piece := reply.read(2**16):
            size += len(piece)
    seconds = time.monotonic() - start
    print(f"  download: began in {first_byte:.2f} s; {size >> 20} MB gzipped in {seconds:.0f} s")
    return first_byte


def _newcomers(others: Bystanders, count: int) -> list[Player]:
    return crowd.gather([others.server.url], count, members=0, patience=600)


def _all_at_once(
    what: str, players: Sequence[Player], errand: Callable[[Player], None], seconds: float = 0
) -> None:
    def timed(number: int, player: Player) -> float:
        time.sleep(seconds * number / len(players))
        start = time.monotonic()
        errand(player)
        player.client.close()
        return time.monotonic() - start

    with ThreadPoolExecutor(len(players)) as pool:
        times = list(pool.map(timed, range(len(players)), players))
    print(
        f"  {what}: all answered, in {min(times):.1f}, {median(times):.1f} and {max(times):.1f} s"
        f" (least, median, most); asked again: {crowd.failures(players) or 'none'}"
    )


def _unharmed(watch: Watch) -> bool:
    fits = all(watch.memory[role] <= allowed for role, allowed in ALLOWED_MB.items())
    return fits and not watch.failures and watch.slowest < LONGEST_MOVE_MS


SCENARIOS: dict[str, Callable[[Bystanders, Watch], bool]] = {
    "stalls": stalled_clients,
    "hard-deals": hard_deals,
    "one-deal": partial(hard_deals, same=True),
    "hint-flood": partial(flood, floods.hints),
    "review-flood": partial(flood, floods.reviews),
    "solution-flood": partial(flood, floods.solutions),
    "sign-ins": sign_ins,
    "history": long_history,
}


def _missed(kind: str, names: Sequence[str]) -> list[str]:
    missed = []
    with new_site(kind, **crowd.UNLIMITED) as env, serving(env) as server:
        others = Bystanders(server, env)
        for name in names:
            print(f"{kind}: {name}")
            if not SCENARIOS[name](others, others.quiet()):
                missed.append(f"{name} on {kind}")
        if crowd.wrong_logs(env, others.players):
            missed.append(f"the logs on {kind}")
    return missed


def main() -> None:
    every = [*SCENARIOS, "outages"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=every, help=", ".join(every))
    parser.add_argument("--database", choices=KINDS)
    parser.add_argument("--players", type=int, default=50, help="in the outages")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(every):
        parser.error(f"There is no scenario {unknown.pop()}.")
    compile_solver()
    kinds, missed = [options.database] if options.database else KINDS, []
    if names := [name for name in options.scenarios if name in SCENARIOS]:
        missed = [each for kind in kinds for each in _missed(kind, names)]
    with_outages = "outages" in options.scenarios and "postgresql" in kinds
    if with_outages and not outages.survived(options.players):
        missed.append("outages")
    if missed:
        raise SystemExit(f"Missed the mark: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
