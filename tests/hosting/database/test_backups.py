import gzip
import json
import os
import subprocess
import sys

import pytest

from solitaire_site import private_files
from tests.hosting import stored
from tools.harness import crowd
from tools.harness.databases import logs, query
from tools.harness.servers import MANAGE, ROOT, run, serving


@pytest.fixture(scope="module")
def original(sqlite_site):
    env = sqlite_site()
    stored.unpack(stored.DATABASE, env)
    assert run(env, "migrate").returncode == 0
    return env


@pytest.fixture(scope="module")
def backup(original, tmp_path_factory):
    file = tmp_path_factory.mktemp("backups") / "backup.gz"
    assert run(original, "backup", str(file)).returncode == 0
    return file


def contents(env):
    """Every row of an SQLite site, exactly as it is stored."""
    tables = {name for (name,) in query(env, "SELECT name FROM sqlite_master WHERE type = 'table'")}
    tables -= {"django_migrations", "sqlite_sequence"}
    rows = {table: query(env, f"SELECT * FROM {table}") for table in tables}
    return {table: {tuple(map(in_order, row)) for row in rows[table]} for table in tables}


def in_order(value):
    """PostgreSQL sorts the keys of JSON."""
    return json.dumps(json.loads(value), sort_keys=True) if str(value)[:1] == "{" else value


def refusal(env, *arguments):
    result = run(env, *map(str, arguments))
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


@pytest.mark.drill
def test_every_value_survives_a_round_trip(original, backup, new_site, kind):
    middle, last = new_site(kind), new_site()
    assert run(middle, "restore", str(backup)).returncode == 0
    piped = subprocess.check_output([*MANAGE, "backup", "-"], env=middle)
    subprocess.run([*MANAGE, "restore", "-"], env=last, input=piped, check=True)
    assert contents(last) == contents(original)
    assert "already has players" in refusal(middle, "restore", backup)
    assert logs(middle) == logs(original)


ADD_WAYS_IN = """
user = User.objects.create_user("Wren")
Authenticator.objects.create(user=user, type="webauthn", data={"name": "Téléphone"})
SocialAccount.objects.create(user=user, provider="provider", uid="7", extra_data={"issuer": "x"})
"""


@pytest.mark.drill
def test_passkeys_and_provider_accounts_survive_a_round_trip(new_site, kind, tmp_path):
    first, copy, file = new_site(), new_site(kind), str(tmp_path / "backup.gz")
    for command in (["migrate"], ["shell", "-c", ADD_WAYS_IN], ["backup", file]):
        assert run(first, *command).returncode == 0
    assert run(copy, "restore", file).returncode == 0
    show = (
        "print(Authenticator.objects.get(), SocialAccount.objects.get(user__username='Wren').uid)"
    )
    assert "Téléphone 7" in run(copy, "shell", "-c", show).stdout


@pytest.mark.drill
def test_a_backup_taken_during_play_is_of_one_moment(new_site, kind, tmp_path, warm_solver):
    live, copy, file = new_site(kind), new_site(), str(tmp_path / "backup.gz")
    with serving(live, "--no-scheduler") as server:
        players = crowd.gather([server.url], 8, members=0, patience=0)
        before = logs(live)
        with crowd.playing(players):
            assert run(live, "backup", file).returncode == 0
    assert run(copy, "restore", file).returncode == 0
    assert "Faults: 0" in run(copy, "check_games").stdout
    copied, after = logs(copy), logs(live)
    assert before != copied
    assert set(before) <= set(copied)
    assert all(after[key][: len(words)] == words for key, words in copied.items())


@pytest.mark.drill
def test_a_damaged_file_changes_nothing(backup, new_site, kind, tmp_path):
    env, whole, file = new_site(kind), backup.read_bytes(), tmp_path / "damaged.gz"
    text = gzip.decompress(whole)
    assert run(env, "migrate").returncode == 0
    permissions = query(env, "SELECT * FROM auth_permission ORDER BY id")
    for damaged in (
        whole[: len(whole) // 2],
        gzip.compress(text.replace(b'"draw"', b'"undo"', 1))[:-8] + whole[-8:],
        gzip.compress(text.removesuffix(b'"end"\n')),
    ):
        file.write_bytes(damaged)
        assert "Nothing was restored" in refusal(env, "restore", file)
        assert query(env, "SELECT * FROM accounts_player") == []
        assert query(env, "SELECT * FROM auth_permission ORDER BY id") == permissions
    assert run(env, "restore", str(backup)).returncode == 0


@pytest.mark.drill
def test_a_backup_from_an_older_version_is_migrated(original, new_site, tmp_path):
    old, new, file = new_site(), new_site(), str(tmp_path / "backup.gz")
    stored.unpack(stored.DATABASE, old)
    for app in ("account", "games"):
        assert run(old, "migrate", app, "0001").returncode == 0
    assert run(old, "backup", file).returncode == 0
    assert run(new, "migrate").returncode == 0
    assert run(new, "restore", file).returncode == 0
    assert run(new, "migrate", "--check").returncode == 0
    assert logs(new) == logs(original)
    assert contents(new)["account_emailaddress"] == contents(original)["account_emailaddress"]


@pytest.mark.drill
def test_files_that_cannot_be_restored(backup, new_site, tmp_path):
    env, newer = new_site(), tmp_path / "newer.gz"
    text = gzip.decompress(backup.read_bytes())
    newer.write_bytes(gzip.compress(text.replace(b"0001_initial", b"9999_later", 1)))
    assert "Upgrade first" in refusal(env, "restore", newer)
    assert "not a backup" in refusal(env, "restore", stored.DATABASE)
    assert "Cannot read" in refusal(env, "restore", tmp_path / "missing.gz")


def test_a_backup_is_private_and_overwrites_nothing(original, backup):
    before = backup.read_bytes()
    assert "already exists" in refusal(original, "backup", backup)
    assert backup.read_bytes() == before
    assert backup.stat().st_mode & 0o077 == 0


def test_the_wrong_data_folder_gives_no_empty_backup(new_site, tmp_path):
    assert "holds no site" in refusal(new_site(), "backup", tmp_path / "backup.gz")
    assert list(tmp_path.iterdir()) == []


def test_a_backup_is_not_sent_to_a_terminal(original):
    reader, terminal = os.openpty()
    with os.fdopen(reader), os.fdopen(terminal) as screen:
        command = [*MANAGE, "backup", "-"]
        result = subprocess.run(
            command, env=original, stdout=screen, stderr=subprocess.PIPE, timeout=60
        )
    assert (result.returncode, b"the option -T" in result.stderr) == (1, True)


def test_a_backup_clears_a_killed_ones_draft_but_not_a_running_ones(original, tmp_path):
    killed = f"""
import os, pathlib, solitaire_site.private_files as files
with files.writing(pathlib.Path("{tmp_path}/monday.gz")): os._exit(1)
"""
    with private_files.writing(tmp_path / "running.gz"):
        subprocess.run([sys.executable, "-c", killed], cwd=ROOT)
        assert len(list(tmp_path.glob("*.part"))) == 2
        assert run(original, "backup", str(tmp_path / "tuesday.gz")).returncode == 0
    assert sorted(each.name for each in tmp_path.iterdir()) == ["running.gz", "tuesday.gz"]


def test_compose_keeps_the_folder_that_named_backups_go_to():
    assert "WORKDIR /data" in (ROOT / "Dockerfile").read_text()
    assert "- data:/data" in (ROOT / "docker-compose.yml").read_text()
