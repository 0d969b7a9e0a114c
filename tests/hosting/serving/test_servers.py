"""Servers that start together, share a database, fail and stop."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest

from tools.harness import crowd
from tools.harness.databases import query
from tools.harness.servers import run, serving, wait_until, workers


@contextmanager
def together(envs):
    with ExitStack() as running, ThreadPoolExecutor(len(envs)) as pool:
        starts = [pool.submit(running.enter_context, serving(e, "--no-scheduler")) for e in envs]
        yield [start.result().url for start in starts]


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.drill
def test_two_servers_start_together_and_take_alternate_moves(new_site, kind, warm_solver):
    first = second = new_site(kind)
    if kind == "postgresql":
        # As two machines: they share the database and the key, and no file.
        first = first | {"SECRET_KEY": "0123456789" * 5}
        second = first | {"DATA_DIR": new_site()["DATA_DIR"]}

    with together([first, second]) as urls:
        players = crowd.gather(urls, 6, members=2, patience=0)

        def alternate(player):
            for turn in range(60):
                player.client.url = urls[turn % 2]
                player.take_turn()
            player.client.close()

        with ThreadPoolExecutor(len(players)) as pool:
            list(pool.map(alternate, players))

    assert query(first, "SELECT count(*) FROM games_action")[0][0] > 300
    assert crowd.wrong_logs(first, players) == []
    migrations = query(first, "SELECT app, name FROM django_migrations")
    assert len(migrations) == len(set(migrations))
    assert "Faults: 0" in run(first, "check_games").stdout


@pytest.mark.drill
@pytest.mark.parametrize("how", ["SIGHUP", "SIGKILL"])
def test_a_server_picks_dailies_and_leaves_no_process_behind(new_site, how, warm_solver):
    if signal.getsignal(getattr(signal, how)) == signal.SIG_IGN:
        pytest.skip("Under nohup, a server ignores hang-ups too.")
    env = new_site()
    with serving(env) as server:
        wait_until(lambda: query(env, "SELECT date FROM games_dailydeal"))
        family = psutil.Process(server.process.pid).children(recursive=True)
        server.process.send_signal(getattr(signal, how))
        assert server.process.wait(60) == (-signal.SIGKILL if how == "SIGKILL" else 0)
    wait_until(lambda: not any(map(is_running, family)))


@pytest.mark.drill
def test_fifty_writers_outlast_a_killed_worker(new_site, warm_solver):
    env = new_site()
    with serving(env, "--no-scheduler") as server:
        players = crowd.gather([server.url], 50, members=0)
        with crowd.playing(players):
            time.sleep(0.5)
            workers(server)[0].kill()
            time.sleep(0.5)
    assert crowd.failures(players)
    assert not any(failure.isdecimal() for failure in crowd.failures(players))
    assert crowd.wrong_logs(env, players) == []
    assert "Faults: 0" in run(env, "check_games").stdout
