"""Whole games through a real nginx and a real PgBouncer."""

import json
import ssl
from http.client import HTTPSConnection, IncompleteRead
from urllib.parse import urlencode, urlsplit

import psycopg
import pytest

from tools.harness import crowd, proxies
from tools.harness.databases import query
from tools.harness.inside import give_history
from tools.harness.player import Client, Player
from tools.harness.servers import free_port, run, serving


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


@pytest.mark.drill
@pytest.mark.parametrize("more", ["", proxies.UNBUFFERED], ids=["buffered", "unbuffered"])
def test_games_and_accounts_pass_through_nginx(new_site, kind, more, warm_solver):
    port = free_port()
    env = new_site(kind, SITE_URL=f"https://127.0.0.1:{port}")
    with serving(env) as server, proxies.nginx(port, server.url, more) as certificate:
        play_on_two_devices(env, lambda: SecureClient(env["SITE_URL"], certificate))


@pytest.mark.drill
def test_a_site_starts_again_and_plays_through_pgbouncer(new_site, tmp_path, warm_solver):
    direct = new_site("postgresql")
    with proxies.pgbouncer(direct["DATABASE_URL"]) as url:
        env = direct | {"DATABASE_URL": url}
        with serving(env, "--no-scheduler"):
            here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
            assert ("advisory",) not in query(direct, f"SELECT locktype FROM pg_locks WHERE {here}")
        with serving(env) as server:
            play_on_two_devices(env, lambda: Client(server.url))
        assert run(env, "backup", str(tmp_path / "backup.gz")).returncode == 0


@pytest.mark.drill
def test_a_download_that_is_cut_behind_nginx_is_seen_to_fail(new_site, warm_solver):
    port = free_port()
    env = new_site("postgresql", SITE_URL=f"https://127.0.0.1:{port}")
    with serving(env, "--no-scheduler") as server, proxies.nginx(port, server.url) as certificate:
        player = Player(client := SecureClient(env["SITE_URL"], certificate))
        player.open()
        player.play("draw")
        give_history(env, player, 3_000)
        connection = HTTPSConnection(f"127.0.0.1:{port}", timeout=60, context=client.trust)
        connection.request("GET", "/me/download/", headers={"Cookie": client.headers()["Cookie"]})
        with connection.getresponse() as reply:
            assert (reply.status, reply.read(1)) == (200, b"{")
            # Not by ending its connection: between two pieces, the site would connect again.
            with psycopg.connect(env["DATABASE_URL"]) as database:
                database.execute("ALTER TABLE games_action RENAME TO gone")
            with pytest.raises(IncompleteRead):
                reply.read()
