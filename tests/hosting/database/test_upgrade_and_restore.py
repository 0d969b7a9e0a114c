"""After an upgrade or the manual's restore, players go on as they were."""

import gzip
import re
import shlex
import subprocess

import pytest

from tests.hosting import browsers, released
from tools.harness.databases import query
from tools.harness.player import Client
from tools.harness.servers import MANAGE, ROOT, run, serving

pytestmark = [pytest.mark.drill, pytest.mark.usefixtures("warm_solver")]


def follow_manual(heading, env, folder):
    """Run the first commands under a heading of hosting.md, on the day that it names."""
    section = (ROOT / "docs/hosting.md").read_text().partition(f"\n## {heading}\n")[2]
    commands = re.search(r"(?s)```sh\n(.*?)```", section)[1]
    shell = f'solitaire() {{ {shlex.join(MANAGE)} "$@"; }}; date() {{ echo 2026-12-01; }}\n'
    return subprocess.check_output(["sh", "-ec", shell + commands], env=env, cwd=folder, text=True)


def test_the_manuals_backup_and_restore_lose_nothing(new_site, kind, tmp_path):
    old, new = new_site(kind), new_site(kind)
    with serving(old, "--no-scheduler") as server:
        held = browsers.visit(server.url)
        follow_manual("Backing up", old, tmp_path)
    assert held["challenge"]
    assert held["offline"]
    assert "Faults: 0" in follow_manual("Restoring", new, tmp_path)
    with serving(new, "--no-scheduler") as server:
        browsers.come_back(server.url, held)


@pytest.mark.parametrize("has_run", [True, False], ids=["this version", "before the upgrade"])
def test_a_backup_alone_signs_nobody_in(new_site, tmp_path, has_run):
    env, file = new_site(), tmp_path / "backup.gz"
    held = released.unpack("format-2", env)
    if has_run:
        with serving(env, "--no-scheduler") as server:
            held["newer"] = {"cookies": browsers.sign_in(server.url).cookies}
    assert run(env, "backup", str(file)).returncode == 0
    text = gzip.decompress(file.read_bytes()).decode()
    cookies = [each["cookies"] for each in held.values() if "cookies" in each]
    secrets = {value for each in cookies for name, value in each.items() if name != "csrftoken"}
    assert [each for each in secrets if len(each) > 20 and each in text] == []

    with serving(env, "--no-scheduler") as server:
        keys = [key for (key,) in query(env, "SELECT session_key FROM django_session")]
        assert keys
        for key in keys:
            for name in ("sessionid", "solitaire_session"):
                client = Client(server.url)
                client.cookies[name] = key
                assert not browsers.is_member(client)


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_players_of_a_release_are_still_signed_in(new_site, kind, name, tmp_path):
    env = new_site()
    held = released.unpack(name, env)
    if kind == "postgresql":
        follow_manual("Backing up", env, tmp_path)
        follow_manual("Restoring", env := new_site(kind), tmp_path)
    with serving(env, "--no-scheduler") as server:
        browsers.come_back(server.url, held)
    assert "Faults: 0" in run(env, "check_games").stdout


def test_backing_up_leaves_a_database_as_the_older_version_needs_it(new_site, tmp_path):
    released.unpack("format-2", env := new_site())
    before = query(env, "SELECT app, name FROM django_migrations")
    follow_manual("Backing up", env, tmp_path)
    assert query(env, "SELECT app, name FROM django_migrations") == before
