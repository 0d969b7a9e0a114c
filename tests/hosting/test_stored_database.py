"""A site from the first release opens whole, in place and after moving to PostgreSQL."""

import html
import json
import re

from benchmarks.databases import query
from benchmarks.player import Client, Player
from benchmarks.servers import run, serving
from tests.hosting import stored

KEPT = json.loads(stored.TABLES.read_text())


def read(player, path):
    reply = player.client.send(path)
    assert reply.status == 200
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", reply.text)).split())


def record(player):
    """Won of dealt, from the player's own page."""
    page = player.client.send("/me/").text
    return dict(re.findall(r'(?s)<section class="panel" id="([\w-]+)">.*?(\d+ of \d+)', page))


def finish(player, kept):
    for url, table in kept["tables"].items():
        assert stored.table_of(player.client.send(url).text) == table
    url, line = kept["unfinished"]
    player.open(url)
    player.play("undo draw")
    player.play(line)
    assert player.table["status"] == "won"


def test_the_stored_database_opens_whole(new_site, kind, tmp_path, warm_solver):
    env = old = new_site()
    stored.unpack(old["DATA_DIR"])
    if kind == "postgresql":
        env, file = new_site(kind), str(tmp_path / "backup.gz")
        assert run(old, "backup", file).returncode == 0
        assert run(env, "restore", file).returncode == 0

    with serving(env, "--no-scheduler") as server:
        assert "Games checked: 13. Faults: 0." in run(env, "check_games").stdout
        assert query(env, "SELECT count(*) FROM games_review") == [(1,)]
        user, guest, newcomer = (Player(Client(server.url)) for _ in range(3))
        user.sign_in(stored.NAME)
        guest.client.cookies["guest"] = stored.GUEST_TOKEN

        unplayed = dict.fromkeys(record(newcomer), "0 of 0")
        assert record(user) == unplayed | {
            "winnable-1": "1 of 3",
            "random-3": "0 of 1",
            "daily-1": "3 of 3",
            "real-pack": "2 of 3",
        }
        assert record(guest) == unplayed | {"winnable-1": "1 of 3", "daily-1": "1 of 2"}
        calendar = user.client.send("/daily/calendar/2026-03/").text
        assert re.findall(r'<a class="day (crown|late)"', calendar) == ["crown", "crown", "late"]
        assert "Best streak 2" in read(user, "/me/")
        assert stored.NAME in read(newcomer, "/board/")

        assert "Any · Draw 1" in read(user, "/board/clean/?draw=1")
        assert "Easy · Draw 1" in read(newcomer, "/board/clean/")
        assert query(env, "SELECT sum(dealt) FROM games_cleantally WHERE month = 0") == [(6,)]

        for player, who in ((user, "user"), (guest, "guest")):
            finish(player, KEPT[who])
            assert record(player)["winnable-1"] == "2 of 3"
        newcomer.sign_up("newcomer")
        newcomer.open()
        newcomer.play("draw")

    assert "Games checked: 14. Faults: 0." in run(env, "check_games").stdout
