"""Real proxies, a full disk, and a PostgreSQL that freezes or restarts."""

import json
import resource
import socket
import ssl
import time
from contextlib import ExitStack
from http.client import HTTPSConnection
from pathlib import Path
from string import ascii_letters
from urllib.parse import urlencode, urlsplit

import psutil
import pytest

from benchmarks import crowd, proxies, stalls
from benchmarks.databases import cluster, query
from benchmarks.inside import give_history
from benchmarks.player import PASSWORD, Client, Player
from benchmarks.servers import free_port, run, serving, wait_until, workers
from solitaire_site.front import STALL_SECONDS

pytestmark = [pytest.mark.drill, pytest.mark.usefixtures("warm_solver")]


class SecureClient(Client):
    """It sends its bodies in chunks, which an unbuffered nginx passes on as they are."""

    def __init__(self, url, certificate):
        super().__init__(url)
        self.trust = ssl.create_default_context(cafile=certificate)

    def exchange(self, path, fields):
        connection = HTTPSConnection(urlsplit(self.url).netloc, timeout=60, context=self.trust)
        body = None if fields is None else urlencode(fields).encode().partition(b"&")
        headers = self.headers() | {"Origin": self.url}
        connection.request("GET" if body is None else "POST", path, body and iter(body), headers)
        with connection.getresponse() as reply:
            return self.received(reply.status, reply.getheaders(), reply.read())


def win_by_hints(player):
    player.open()
    while player.table["status"] == "open":
        if player.table["finish"] == "1":
            player.play("finish")
        else:
            player.hint()
            player.play(player.table["hint-move"])
    assert player.table["status"] == "won"


def play_on_two_devices(env, new_client):
    """Each wins a game as a guest. One signs up, and the other signs in to that account."""
    phone, laptop = Player(new_client()), Player(new_client())
    phone.client.patience = 600  # A first start may compile for longer than a hint waits.
    phone.open()
    phone.hint()
    phone.client.patience = 0
    win_by_hints(phone)
    phone.sign_up("Robin")
    win_by_hints(laptop)
    laptop.sign_in("Robin")
    assert phone.client.send(f"{laptop.game}review/").status == 200
    games = json.loads(phone.client.send("/me/download/").text)["games"]
    assert [game["status"] for game in games] == ["won", "won"]
    assert crowd.wrong_logs(env, [phone, laptop]) == []
    assert "Faults: 0" in run(env, "check_games").stdout


@pytest.mark.parametrize("more", ["", proxies.UNBUFFERED], ids=["buffered", "unbuffered"])
def test_games_and_accounts_pass_through_nginx(new_site, kind, more):
    port = free_port()
    env = new_site(kind, SITE_URL=f"https://127.0.0.1:{port}")
    with serving(env) as server, proxies.nginx(port, server.url, more) as certificate:
        play_on_two_devices(env, lambda: SecureClient(env["SITE_URL"], certificate))


def test_a_site_starts_again_and_plays_through_pgbouncer(new_site, tmp_path):
    direct = new_site("postgresql")
    with proxies.pgbouncer(direct["DATABASE_URL"]) as url:
        env = direct | {"DATABASE_URL": url}
        with serving(env, "--no-scheduler"):
            here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
            assert ("advisory",) not in query(direct, f"SELECT locktype FROM pg_locks WHERE {here}")
        with serving(env) as server:
            play_on_two_devices(env, lambda: Client(server.url))
        assert run(env, "backup", str(tmp_path / "backup.gz")).returncode == 0


def test_a_frozen_postgresql_is_a_refusal_and_a_restarted_one_no_fault(new_site):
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
        assert player.client.send("/health/").status == 200


def test_a_full_disk_is_a_refusal_everywhere_and_is_named_in_the_log(new_site, tmp_path):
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


def test_stalled_clients_are_dropped(new_site):
    env = new_site()
    with serving(env, "--no-scheduler") as server, ExitStack() as lines:
        hoarder, player = crowd.gather([server.url], 2, members=0, patience=0)
        give_history(env, hoarder, 3_000)
        silent = lines.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        upload = stalls.half_a_post(player)
        for _ in range(6):
            lines.enter_context(stalls.unread_download(hoarder))
        player.play("draw")
        for each in (hoarder, player):
            each.client.close()
        (worker,) = workers(server)
        assert stalls.status(upload) == 408
        wait_until(lambda: len(worker.net_connections()) == 1, 2 * STALL_SECONDS)
        assert silent.recv(1) == b""
    assert crowd.wrong_logs(env, [player]) == []
