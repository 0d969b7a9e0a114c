"""Follows the site's advice for real cards through whole games, and times each answer.

It asks a real server over HTTP. The same deals are played by the coach directly, to compare.
"""

import json
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from games import coach
from games.engine import DRAWS, Line, Position, play_all, read_moves
from tools.benchmarks.intervals import share
from tools.benchmarks.samples import fresh_deals, percentiles
from tools.harness.player import Client
from tools.harness.real_pack import follow_advice
from tools.harness.servers import compile_solver, environment, serving, settle

_ASKS_EACH = 250


def _play(client: Client, start: Position, seconds: list[float]) -> bool:
    def ask(table: str) -> Line:
        # One player may ask 300 times a minute, and so may each of 20 behind one address.
        if len(seconds) % _ASKS_EACH == 0:
            client.cookies.clear()
            client.send("/real-pack/coach/")
        began = time.perf_counter()
        steps = json.loads(client.send("/real-pack/coach/advice/", {"table": table}).text)["steps"]
        seconds.append(time.perf_counter() - began)
        return read_moves(" ".join(move for step in steps for move in step["moves"]))

    return follow_advice(start, ask).won


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    compile_solver()
    with TemporaryDirectory() as folder, serving(environment(Path(folder))) as server:
        settle(server)
        for draw in DRAWS:
            deals = fresh_deals(options.seed, options.deals)
            starts, seconds = [Position.dealt(deal, draw) for deal in deals], list[float]()
            client = Client(server.url)
            followed = sum(_play(client, start, seconds) for start in starts)
            own = sum(play_all(start, coach.play(start)).won for start in starts)
            print(f"Draw {draw}: following the advice won {share(followed, len(starts))}")
            print(f"  the coach itself won {share(own, len(starts))}")
            print(f"  {len(seconds):,} answers: {percentiles(seconds)}", flush=True)


if __name__ == "__main__":
    main()
