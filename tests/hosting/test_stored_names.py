"""Émile and émile, stored by the first release, keep their accounts wherever the site moves."""

import gzip
from pathlib import Path

import pytest

from benchmarks.databases import query
from benchmarks.player import PASSWORD, Client, Player
from benchmarks.servers import run, serving
from tests.hosting.stored_names import BACKUP, DATABASE, MOVED_TO, NAMES


@pytest.mark.drill
@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("sqlite", "the database"),
        pytest.param("sqlite", "the old backup", marks=pytest.mark.drill),
        ("postgresql", "the old backup"),
        ("postgresql", "a new backup"),
    ],
)
def test_names_that_now_read_alike_each_open_their_own_account(new_site, kind, source, tmp_path):
    env, backup = new_site(kind), str(BACKUP)
    if source != "the old backup":
        old = env if source == "the database" else new_site()
        (Path(old["DATA_DIR"]) / "db.sqlite3").write_bytes(gzip.decompress(DATABASE.read_bytes()))
    if source == "a new backup":
        backup = str(tmp_path / "backup.gz")
        assert run(old, "migrate").returncode == run(old, "backup", backup).returncode == 0
    if source != "the database":
        assert run(env, "restore", backup).stderr == ""

    with serving(env, "--no-scheduler") as server:
        for draws, login in [*enumerate(NAMES, 1), (1, MOVED_TO)]:
            player = Player(Client(server.url))
            player.sign_in(login)
            player.open()
            assert player.table["seq"] == str(draws)

        newcomer = Client(server.url)
        newcomer.send("/accounts/signup/")
        fields = {"username": "ÉMILE", "email": "new@example.org", "password1": PASSWORD}
        assert "That name is taken" in newcomer.send("/accounts/signup/", fields).text
    assert query(env, "SELECT count(*) FROM accounts_user") == [(4,)]
    assert "Games checked: 4. Faults: 0." in run(env, "check_games").stdout
