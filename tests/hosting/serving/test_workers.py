"""Web servers and workers that share only the database and the key."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

import pytest

from tools.harness import crowd
from tools.harness.databases import query
from tools.harness.player import Client
from tools.harness.proxies import balancer
from tools.harness.servers import free_port, run, serving, thinkers, wait_until, working

pytestmark = [pytest.mark.drill, pytest.mark.usefixtures("warm_solver")]


def troubles(server):
    return json.loads(Client(server.url).exchange("/health/", None).text).get("troubles", [])


def test_a_server_with_no_thinkers_is_answered_by_a_worker(new_site, kind):
    env = new_site(kind, THINKERS="0")
    with serving(env, "--no-scheduler") as server:
        assert (thinkers(server), troubles(server)) == ([], ["No worker answers"])
        (player,) = crowd.gather([server.url], 1, members=0, patience=300)
        with working(env):
            player.hint()
            player.leave_and_review()
            assert troubles(server) == []
        wait_until(lambda: troubles(server) == ["No worker answers"], 30)


def test_each_of_two_servers_and_two_workers_is_killed_in_turn(new_site):
    site = new_site("postgresql", SECRET_KEY="0123456789" * 5, THINKERS="0")
    ports, stop = [free_port(), free_port()], Event()
    envs = [site | {"DATA_DIR": new_site()["DATA_DIR"]} for _ in range(4)]

    def play_ask_and_review(player):
        while not stop.is_set():
            for _ in range(5):
                player.take_turn()
            if player.table["status"] == "open":
                player.hint()
                player.leave_and_review()
            player.open()

    with ExitStack() as running, ThreadPoolExecutor(4) as pool:

        def start(number):
            if number < 2:
                return running.enter_context(serving(envs[number], port=ports[number])).process
            return running.enter_context(working(envs[number] | {"THINKERS": "1"}))

        def wait_for_a_review_each():
            before = [len(player.seconds["review"]) for player in players]
            reviewed = zip(players, before, strict=True)
            for player, count in reviewed:
                wait_until(lambda: len(player.seconds["review"]) > count or failed(), 200)  # noqa: B023

        machines = list(map(start, range(4)))
        players = crowd.gather([running.enter_context(balancer(ports))], 4, members=2, patience=200)
        runs = [pool.submit(play_ask_and_review, player) for player in players]
        failed = lambda: any(each.done() for each in runs)  # noqa: E731
        try:
            for number, machine in enumerate(machines):
                wait_for_a_review_each()
                wait_until(
                    lambda: query(site, "SELECT 1 FROM games_question WHERE status = 'running'")
                )
                machine.kill()
                machine.wait()
                time.sleep(1)  # Its children notice, and let go of the port.
                wait_for_a_review_each()
                start(number)
        finally:
            stop.set()
        for each in runs:
            each.result()
    assert "500" not in crowd.failures(players)
    assert crowd.wrong_logs(site, players) == []
    assert "Faults: 0" in run(site, "check_games").stdout
