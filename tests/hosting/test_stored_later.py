"""A site with grades, pauses, hints' ideas, reviews, challenges and offline games opens whole."""

import gzip
import json
from pathlib import Path

import pytest

from benchmarks.databases import query
from benchmarks.player import Client, Player
from benchmarks.servers import run, serving
from tests.hosting import stored_later as stored
from tests.hosting.test_stored_database import read, record

KEPT = json.loads(gzip.decompress(stored.KEPT.read_bytes()))


def within(now, then):
    """Only the keys that there were then, since a later version may add more."""
    if isinstance(then, dict):
        return {key: within(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [within(*pair) for pair in zip(now, then, strict=True)]
    return now


def carry_on(user):
    user.open(KEPT["paused"]["url"])
    assert (user.table["paused"], user.table["clock"]) == ("1", KEPT["paused"]["clock"])
    user.play("resume redo")
    assert (user.table["paused"], user.table["moves"]) == ("0", "3")

    user.open(KEPT["hinted"]["url"])
    user.hint()
    (first, _), *_ = json.loads(KEPT["hinted"]["steps"])
    assert (user.table["hint-move"], user.table["free-hints"]) == (first, "2")
    user.play(KEPT["hinted"]["line"])
    assert (user.table["status"], user.table["clean"]) == ("won", "0")


@pytest.mark.drill
def test_the_later_database_opens_whole(new_site, kind, tmp_path, warm_solver):
    env = old = new_site(SECRET_KEY=stored.SECRET_KEY)
    database = gzip.decompress(stored.DATABASE.read_bytes())
    (Path(old["DATA_DIR"]) / "db.sqlite3").write_bytes(database)
    if kind == "postgresql":
        env, file = new_site(kind, SECRET_KEY=stored.SECRET_KEY), str(tmp_path / "backup.gz")
        assert run(old, "backup", file).returncode == run(env, "restore", file).returncode == 0

    with serving(env, "--no-scheduler") as server:
        user, friend = Player(Client(server.url)), Player(Client(server.url))
        user.sign_in(stored.NAME)
        friend.sign_in(stored.FRIEND)
        get = user.client.send
        assert within(json.loads(get("/me/download/").text), KEPT["download"]) == KEPT["download"]
        assert {url: stored.facts_of(get(url).text) for url in KEPT["tables"]} == KEPT["tables"]

        tallies = {"winnable-1": "2 of 3", "winnable-3": "0 of 1", "daily-1": "10 of 10"}
        assert record(user).items() >= (tallies | {"offline": "1 of 2"}).items()
        for grade, tally in (("hard", "1 of 1"), ("medium", "0 of 2")):
            assert tally in read(user, f"/board/clean/?draw=1&grade={grade}&month=2026-05")
        assert "May 2026 Bronze" in read(user, "/daily/calendar/")
        assert f"You {stored.NAME} Time 1:40 1:40" in read(friend, KEPT["challenge"])

        assert query(env, "SELECT count(*) FROM games_review WHERE accuracy > 0") == [(1,)]
        assert stored.verdict_of(get(KEPT["review"]["url"]).text) == KEPT["review"]["verdict"]
        assert "This deal can be won" in read(user, KEPT["solution"])
        carry_on(user)

    assert "Games checked: 19. Faults: 0." in run(env, "check_games").stdout
