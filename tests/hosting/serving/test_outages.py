"""A database that drops its connections, freezes or restarts, and a disk that is full."""

import resource
import time
from contextlib import ExitStack
from pathlib import Path
from string import ascii_letters

import psutil
import pytest

from tools.harness import crowd
from tools.harness.databases import cluster, query
from tools.harness.player import PASSWORD
from tools.harness.servers import serving, wait_until, workers


@pytest.mark.drill
def test_a_frozen_postgresql_is_a_refusal_and_a_restarted_one_no_fault(new_site, warm_solver):
    with cluster() as database, serving(new_site(DATABASE_URL=database.url)) as server:
        players = crowd.gather([server.url], 8, members=0, patience=0)
        with crowd.playing(players):
            time.sleep(1)  # So that every thread has a connection.
        player = players[0]
        player.open(f"/deal/1/{ascii_letters}/")
        database.stop()
        database.start()
        player.play("draw")
        assert player.client.send("/health/").status == 200

        main = psutil.Process(int((database.folder / "data/postmaster.pid").read_text().split()[0]))
        with ExitStack() as frozen:
            for process in (main, *main.children()):
                process.suspend()
                frozen.callback(process.resume)
            assert player.client.exchange("/health/", None).status == 503
            with pytest.raises(RuntimeError, match="503"):
                player.play("draw")
        player.play("draw")
        assert player.table["seq"] == "2"
        # No worker could be heard meanwhile, so the check passes only with the next heartbeat.
        wait_until(lambda: player.client.exchange("/health/", None).status == 200, 20)


@pytest.mark.drill
def test_a_full_disk_is_a_refusal_everywhere_and_is_named_in_the_log(
    new_site, tmp_path, warm_solver
):
    env, log = new_site(), tmp_path / "log"
    with log.open("wb") as file, serving(env, "--no-scheduler", log=file) as server:
        player, guest = crowd.gather([server.url], 2, members=1, patience=0)
        (worker,) = workers(server)
        room = worker.rlimit(resource.RLIMIT_FSIZE)
        # To SQLite, a file that may not grow is as a disk with no room.
        written = Path(env["DATA_DIR"], "db.sqlite3-wal").stat().st_size
        worker.rlimit(resource.RLIMIT_FSIZE, (written, room[1]))
        with pytest.raises(RuntimeError, match="503"):
            player.play("draw")
        sign_in = {"login": "player0", "password": PASSWORD}
        assert guest.client.exchange("/accounts/login/", sign_in).status == 503
        assert guest.client.exchange("/health/", None).status == 503
        worker.rlimit(resource.RLIMIT_FSIZE, room)
        player.play("draw")
        wait_until(lambda: guest.client.exchange("/health/", None).status == 200)
    assert "Is its disk full?" in log.read_text()
    assert crowd.wrong_logs(env, [player, guest]) == []


def test_play_goes_on_when_postgresql_drops_every_connection(new_site, warm_solver):
    env = new_site("postgresql")
    with serving(env, "--no-scheduler") as server:
        (player,) = crowd.gather([server.url], 1, members=0, patience=0)
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        assert query(env, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")
        player.client.patience = 60
        player.play("draw")
    assert crowd.wrong_logs(env, [player]) == []
