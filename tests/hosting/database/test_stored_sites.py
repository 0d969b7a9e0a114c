"""Sites that earlier versions stored open whole, in place and after moving to PostgreSQL."""

import gzip
import json
import re

import pytest

from tests.hosting import stored
from tests.hosting import stored_later as later
from tests.hosting import stored_names as names
from tests.hosting import stored_version_2 as version_2
from tests.hosting.stored_version_2.come_back import come_back
from tests.support.visitor import text_of
from tools.harness.databases import query
from tools.harness.inside import on_site
from tools.harness.player import PASSWORD, Client, Player
from tools.harness.servers import run, serving

TABLES = json.loads(stored.TABLES.read_text())
KEPT = json.loads(gzip.decompress(later.KEPT.read_bytes()))


@pytest.fixture
def stored_site(new_site, kind, tmp_path):
    """Makes a site of a stored database: in place, or moved to PostgreSQL by a backup."""

    def make(database, **more):
        stored.unpack(database, env := new_site(**more))
        if kind == "postgresql":
            old, env, file = env, new_site(kind, **more), str(tmp_path / "backup.gz")
            assert run(old, "backup", file).returncode == run(env, "restore", file).returncode == 0
        if "SECRET_KEY" not in more:  # Its key was not kept.
            assert run(env, "secret_key", "change").returncode == 0
        return env

    return make


def read(player, path):
    reply = player.client.send(path)
    assert reply.status == 200
    return text_of(reply)


def record(player):
    """Won of dealt, from the player's own page."""
    page = player.client.send("/me/").text
    return dict(re.findall(r'class="panel kind" id="([\w-]+)">\n.*?(\d+ of \d+)', page))


def grade_shown(player):
    page = player.client.send("/board/clean/").text
    return re.search(r'id="grade-(\w+)"[^>]* aria-current', page)[1]


def finish(player, kept):
    for url, table in kept["tables"].items():
        assert stored.table_of(player.client.send(url).text) == table
    url, line = kept["unfinished"]
    player.open(url)
    player.play("undo draw")
    player.play(line)
    assert player.table["status"] == "won"


def test_the_first_releases_database_opens_whole(stored_site, warm_solver):
    env = stored_site(stored.DATABASE)
    with serving(env, "--no-scheduler") as server:
        assert "Games checked: 13. Faults: 0." in run(env, "check_games").stdout
        assert query(env, "SELECT count(*) FROM games_review") == [(1,)]
        user, guest, newcomer = (Player(Client(server.url)) for _ in range(3))
        user.sign_in(stored.NAME)
        guest.client.cookies["guest"] = stored.GUEST_TOKEN

        assert record(newcomer) == {}
        assert record(user) == {
            "winnable-1": "1 of 3",
            "random-3": "0 of 1",
            "daily-1": "3 of 3",
            "real-pack": "2 of 3",
        }
        assert record(guest) == {"winnable-1": "1 of 3", "daily-1": "1 of 2"}
        calendar = user.client.send("/daily/calendar/2026-03/").text
        assert re.findall(r'<a class="day (crown|late)"', calendar) == ["crown", "crown", "late"]
        assert "Best streak 2" in read(user, "/me/")
        assert stored.NAME in read(newcomer, "/board/")

        assert grade_shown(user) == "any"
        assert grade_shown(newcomer) == "easy"
        assert query(env, "SELECT sum(dealt) FROM games_cleantally WHERE month = 0") == [(6,)]

        for player, who in ((user, "user"), (guest, "guest")):
            finish(player, TABLES[who])
            assert record(player)["winnable-1"] == "2 of 3"
        newcomer.sign_up("newcomer")
        newcomer.open()
        newcomer.play("draw")

    assert "Games checked: 14. Faults: 0." in run(env, "check_games").stdout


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
def test_the_later_database_opens_whole(stored_site, warm_solver):
    """It has grades, pauses, hints' ideas, reviews, challenges and offline games."""
    env = stored_site(later.DATABASE, SECRET_KEY=later.SECRET_KEY)
    with serving(env, "--no-scheduler") as server:
        user, friend = Player(Client(server.url)), Player(Client(server.url))
        user.sign_in(later.NAME)
        friend.sign_in(later.FRIEND)
        get = user.client.send
        download = json.loads(get("/me/download/").text)
        assert later.within(download, KEPT["download"]) == KEPT["download"]
        assert {url: later.facts_of(get(url).text) for url in KEPT["tables"]} == KEPT["tables"]

        tallies = {"winnable-1": "2 of 3", "winnable-3": "0 of 1", "daily-1": "10 of 10"}
        assert record(user).items() >= (tallies | {"offline": "1 of 2"}).items()
        for grade, tally in (("hard", "1 of 1"), ("medium", "0 of 2")):
            assert tally in read(user, f"/board/clean/?draw=1&grade={grade}&month=2026-05")
        assert "May 2026 Bronze" in read(user, "/daily/calendar/")
        assert f"You {later.NAME} Time 1:40 1:40" in read(friend, KEPT["challenge"])

        assert query(env, "SELECT count(*) FROM games_review WHERE accuracy > 0") == [(1,)]
        verdict = later.verdict_of(get(KEPT["review"]["url"]).text)
        assert verdict == ["Move 60 lost the game", *KEPT["review"]["verdict"][1:]]
        assert "This deal can be won" in read(user, KEPT["solution"])
        carry_on(user)

    assert "Games checked: 19. Faults: 0." in run(env, "check_games").stdout


@pytest.mark.drill
def test_the_database_of_version_2_opens_whole(stored_site, warm_solver):
    """It has Vegas, passes, puzzles, drills, a passkey, a provider's account and languages."""
    env = stored_site(version_2.DATABASE, **version_2.SETTINGS)
    on_site(env, come_back)
    assert query(env, "SELECT count(*) FROM socialaccount_socialaccount") == [(1,)]
    assert "Games checked: 8. Faults: 0." in run(env, "check_games").stdout


@pytest.mark.drill
@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("sqlite", "the database"),
        ("sqlite", "the old backup"),
        ("postgresql", "the old backup"),
        ("postgresql", "a new backup"),
    ],
)
def test_names_that_now_read_alike_each_open_their_own_account(new_site, kind, source, tmp_path):
    env, backup = new_site(kind), str(names.BACKUP)
    if source != "the old backup":
        old = env if source == "the database" else new_site()
        stored.unpack(names.DATABASE, old)
    if source == "a new backup":
        backup = str(tmp_path / "backup.gz")
        assert run(old, "migrate").returncode == run(old, "backup", backup).returncode == 0
    if source != "the database":
        assert run(env, "restore", backup).returncode == 0
    assert run(env, "secret_key", "change").returncode == 0  # Its key was not kept.

    with serving(env, "--no-scheduler") as server:
        for draws, login in [*enumerate(names.NAMES, 1), (1, names.MOVED_TO)]:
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
